#include "core/render/print/chart/words/local_uses.h"

#include "core/expression/spelling.h"
#include "core/expression/text_template.h"
#include "core/model/design_strings.h"

namespace clockmaker::print {
namespace {

void forEachEffectOf(const Step& step, const auto& visit)
{
    for (const Effect& effect : step.effects)
        visit(effect, nullptr);
    for (const Row& row : step.rows) {
        for (const Effect& effect : row.effects)
            visit(effect, &row);
    }
}

bool isPendingChange(const Effect& effect)
{
    const auto* set = std::get_if<SetValue>(&effect.operation);
    const auto* add = std::get_if<AddAmount>(&effect.operation);
    return (set && set->later) || (add && add->later);
}

} // namespace

LocalUses::LocalUses(const Flow& flow)
{
    const auto note = [this](const QString& name, const Write& write) {
        if (!m_writes.contains(name))
            m_written << name;
        m_writes[name] << write;
    };
    for (const Step& step : flow.steps) {
        forEachEffectOf(step, [&](const Effect& effect, const Row* row) {
            if (const Expression* target = footprintOf(effect).changes)
                note(target->text.trimmed(), {&step, &effect, row});
        });
        if (!step.gives.isEmpty())
            note(step.gives.text, {&step});
    }
    findReaders(flow);
}

void LocalUses::findReaders(const Flow& flow)
{
    QSet<StepId> unweighted;
    for (const Step& step : flow.steps) {
        if (const auto* choose = std::get_if<ChooseRule>(&step.rule);
            choose && choose->playerDecides.isEmpty())
            unweighted << step.id;
    }
    Design alone;
    alone.flows << flow;
    forEachString(alone, [&](const QString& text, const StringSite& where) {
        const auto read = [&](const QString& source) {
            for (const QString& name : wordsIn(source))
                m_readers[name] << where.place.step;
        };
        if (text.isEmpty() || where.key == QLatin1String(SetValue::key) ||
            (where.key == u"weight" && unweighted.contains(where.place.step)))
            return;
        if (where.kind == StringSite::Kind::Expression)
            read(text);
        if (where.kind != StringSite::Kind::Text && where.kind != StringSite::Kind::Faces)
            return;
        for (const TextPiece& piece : splitText({text})) {
            if (piece.kind == TextPiece::Kind::Value)
                read(piece.text);
        }
    });
}

void PossibleChanges::add(const Step& step)
{
    names << step.gives.text;
    const auto waits = [](const Row& row) { return !row.exit.waits.isEmpty(); };
    anything = anything || !step.exit.waits.isEmpty() || std::ranges::any_of(step.rows, waits);
    bool leadsOn = false;
    forEachJump(step, [&leadsOn](const Jump& /*jump*/) { leadsOn = true; });
    forEachEffectOf(step, [&](const Effect& effect, const Row* /*row*/) {
        const Expression* target = footprintOf(effect).changes;
        if (target && !isPendingChange(effect))
            names << target->text.section(u'.', -1).trimmed();
        records = records || std::holds_alternative<AddRecord>(effect.operation) ||
                  std::holds_alternative<RemoveRecord>(effect.operation);
        anything = anything || (leadsOn && std::holds_alternative<LandChanges>(effect.operation));
    });
}

bool runsAnyFlow(const Step& step)
{
    bool runs = footprintOf(step.rule).runs != nullptr;
    forEachEffectOf(
        step, [&runs](const Effect& effect, const Row* /*row*/) { runs = runs || footprintOf(effect).runs; });
    return runs;
}

bool comesBefore(const Flow& flow, const Step& first, const QSet<StepId>& others)
{
    QHash<StepId, const Step*> unseen;
    for (const Step& step : flow.steps)
        unseen.insert(step.id, &step);
    QList<Target> open{Target{.step = flow.start}};
    while (!open.isEmpty()) {
        const Target next = open.takeLast();
        // A jump to one of its rows passes by what the step does first.
        const Step* step = next.step == first.id && next.row == RowId() ? nullptr : unseen.take(next.step);
        if (!step)
            continue;
        if (others.contains(step->id))
            return false;
        forEachJump(*step, [&open](const Jump& jump) { open << jump.to; });
    }
    return true;
}

QList<const Flow*> flowsRunBy(const Flow& flow, const Wording& words)
{
    QSet<const Flow*> seen{&flow, nullptr};
    QList<const Flow*> flows{&flow};
    const auto follow = [&](const RunFlow* run) {
        const Flow* callee = run ? words.flowNamed(run->flow) : nullptr;
        if (!seen.contains(callee)) {
            seen << callee;
            flows << callee;
        }
    };
    for (qsizetype next = 0; next < flows.size();) {
        for (const Step& step : flows[next++]->steps) {
            follow(footprintOf(step.rule).runs);
            forEachEffectOf(
                step, [&](const Effect& effect, const Row* /*row*/) { follow(footprintOf(effect).runs); });
        }
    }
    return flows;
}

} // namespace clockmaker::print
