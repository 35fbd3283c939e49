#include "core/render/print/sheets/value_uses.h"

namespace clockmaker::print {

const SetValue* ValueWrite::setting() const
{
    const SetValue* set = effect ? std::get_if<SetValue>(&effect->operation) : nullptr;
    return set && !set->later ? set : nullptr;
}

ValueUseIndex::ValueUseIndex(const CompiledDesign& compiled)
{
    const auto addTargets = [this](const QList<Effect>& effects, ValueWrite write) {
        for (const Effect& effect : effects) {
            write.effect = &effect;
            if (const Expression* target = footprintOf(effect).changes)
                m_targets.insert(&target->text, write);
        }
    };
    for (const Flow& flow : compiled.design.flows) {
        for (const Step& step : flow.steps) {
            m_targets.insert(&step.gives.text, {&flow, &step});
            addTargets(step.effects, {&flow, &step});
            for (const Row& row : step.rows)
                addTargets(row.effects, {&flow, &step, &row});
        }
    }
    for (const Formula& formula : compiled.design.formulas)
        m_formulas << formula.id;
    QSet<ItemId> examples;
    for (const WorkedExample& example : compiled.design.workedExamples)
        examples << example.id;
    for (const Usage& usage : compiled.usages) {
        if (usage.item && !examples.contains(usage.place.item))
            m_usages.insert(usage.item, &usage);
    }
}

ValueUses ValueUseIndex::usesOf(ItemId value) const
{
    ValueUses uses;
    QSet<ItemId> seen{value};
    for (QList<ItemId> waiting{value}; !waiting.isEmpty();) {
        const ItemId item = waiting.takeLast();
        for (const Usage* usage : m_usages.values(item)) {
            // In `leader.unit.hits`, only the last name is changed.
            const bool isTarget =
                item == value && m_targets.contains(usage->source) &&
                usage->source->mid(usage->span.start + usage->span.length).trimmed().isEmpty();
            if (isTarget) {
                uses.writes << m_targets.value(usage->source);
            } else if (!m_formulas.contains(usage->place.item)) {
                uses.reads << usage;
            } else if (!seen.contains(usage->place.item)) {
                seen << usage->place.item;
                waiting << usage->place.item;
            }
        }
    }
    return uses;
}

} // namespace clockmaker::print
