#include "core/render/print/chart/content/used_parts.h"

namespace clockmaker::print {
namespace {

/// Where the rules of a design change something.
struct Changes {
    QSet<const QString*> targets;         ///< The expressions and names that are given values.
    QSet<std::pair<StepId, RowId>> moves; ///< Where records, cards or clocks are changed.

    void note(const QList<Effect>& effects, StepId step, RowId row)
    {
        for (const Effect& effect : effects) {
            const Footprint footprint = footprintOf(effect);
            if (footprint.changes)
                targets << &footprint.changes->text;
            else if (!footprint.runs && !footprint.endsGame)
                moves.insert({step, row});
        }
    }
};

Changes changesIn(const Design& design)
{
    Changes changes;
    for (const Flow& flow : design.flows) {
        for (const Step& step : flow.steps) {
            changes.targets << &step.gives.text;
            if (footprintOf(step.rule).movesCards)
                changes.moves.insert({step.id, {}});
            changes.note(step.effects, step.id, {});
            for (const Row& row : step.rows)
                changes.note(row.effects, step.id, row.id);
        }
    }
    return changes;
}

} // namespace

QHash<ItemId, StepId> partsUsedBy(const PrintedDesign& printedDesign, const ToldRules& rules,
                                  const QSet<ItemId>& others)
{
    QHash<ItemId, StepId> used;
    QList<ItemId> pending;
    const auto use = [&](ItemId item, StepId step) {
        if (item && !used.contains(item)) {
            used.insert(item, step);
            pending << item;
        }
    };
    QHash<ItemId, QList<ItemId>> namedBy;
    for (const Usage& usage : printedDesign.position().compiled->usages) {
        if (!usage.place.step)
            namedBy[usage.place.item] << usage.item;
        else if (rules.contains(usage.place))
            use(usage.item, usage.place.step);
    }
    for (const ItemId other : others)
        use(other, {});
    while (!pending.isEmpty()) {
        const ItemId item = pending.takeFirst();
        for (const ItemId named : namedBy.take(item))
            use(named, used.value(item));
    }
    return used;
}

QSet<ItemId> partsStirredBy(const PrintedDesign& printedDesign, const ToldRules& rules)
{
    const CompiledDesign& compiled = *printedDesign.position().compiled;
    const Changes changes = changesIn(compiled.design);
    QList<ItemId> pending;
    QSet<ItemId> conditions;
    for (const Formula& formula : compiled.design.formulas)
        conditions << formula.id;
    for (const Trigger& trigger : compiled.design.triggers)
        conditions << trigger.id;
    QHash<ItemId, QList<ItemId>> readers;
    for (const Usage& usage : compiled.usages) {
        const Place& place = usage.place;
        if (conditions.contains(place.item))
            readers[usage.item] << place.item;
        else if (rules.contains(place) &&
                 (changes.targets.contains(usage.source) || changes.moves.contains({place.step, place.row})))
            pending << usage.item;
    }
    // A record that is removed, or a card that is moved, may be named only by a local.
    if (std::ranges::any_of(changes.moves, [&rules](const auto& move) {
            return rules.contains({.step = move.first, .row = move.second});
        })) {
        for (const Sheet& sheet : compiled.design.sheets)
            pending << sheet.id;
        for (const Deck& deck : compiled.design.decks)
            pending << deck.id;
    }
    QSet<ItemId> stirred;
    while (!pending.isEmpty()) {
        if (const ItemId item = pending.takeLast()) {
            stirred << item;
            pending += readers.take(item);
        }
    }
    return stirred;
}

} // namespace clockmaker::print
