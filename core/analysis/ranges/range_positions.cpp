// Places on a track, and ways on a map.

#include "core/analysis/ranges/range_interpreter.h"
#include "core/engine/link_map.h"

#include <algorithm>

namespace clockmaker::ranges {

using engine::Op;

bool RangeInterpreter::readOrder(RangeState& state, const Instruction& instruction)
{
    const std::int32_t table = instruction.a;
    const Operand operand = pop(state);
    const bool givesPlace = instruction.op == Op::PlaceOf;
    const auto sure = static_cast<double>(m_program.initial.tables[table].size());
    Range result = givesPlace
                       ? Range::between(1, std::min<double>(recordsOf(table).high + 1, engine::maxRecords))
                       : recordsOf(table).within(Range::between(0, engine::maxRecords));
    result.mayBeNone = operand.range.mayBeNone || m_outline.shrinkingTables.contains(table) ||
                       (!givesPlace && !Range::between(1, sure).covers(operand.range));
    const DerivationId order = m_derivations.idOf({Op::LoadCell, table, orderColumn});
    return push(state, result, {instruction.op, table, 0, operand.derivation, order},
                operand.derivation != 0);
}

bool RangeInterpreter::moveRecord(RangeState& state, std::int32_t table)
{
    Operand place = pop(state);
    Operand record = pop(state);
    const bool goesOn = needValue(state, place) && needValue(state, record);
    forgetOrder(state, table);
    return goesOn;
}

void RangeInterpreter::forgetOrder(RangeState& state, std::int32_t table)
{
    state.forget(m_derivations, [table](const Derivation& part) {
        return (part.op == Op::LoadCell && part.a == table && part.b == orderColumn) || isWay(part);
    });
}

bool RangeInterpreter::openLink(RangeState& state)
{
    const Range cost = pop(state).range;
    drop(state, 1);
    if (cost.mayBeNone || cost.low < 0)
        notePossibleFault({Fault::BadCost});
    return cost.high >= 0;
}

const std::vector<engine::Value>& RangeInterpreter::regionsOf(std::int32_t links)
{
    const auto [known, isNew] = m_regions.try_emplace(links);
    std::vector<engine::Value>& regions = known->second;
    if (!isNew)
        return regions;
    const engine::TableLayout& layout = m_program.tables[links];
    regions.assign(m_program.initial.tables[layout.of].size(), -1);
    for (engine::Value first = 0; first < std::ssize(regions); ++first) {
        for (std::vector pending{first}; !pending.empty();) {
            const engine::Value space = pending.back();
            pending.pop_back();
            if (regions[space] >= 0)
                continue;
            regions[space] = first;
            for (const engine::LinkMap::Neighbour& next : layout.links->neighboursOf(space))
                pending.push_back(next.space);
        }
    }
    return regions;
}

bool RangeInterpreter::findWay(RangeState& state, const Instruction& instruction)
{
    const Operand to = pop(state);
    const Operand from = pop(state);
    const std::int32_t spaces = m_program.tables[instruction.a].of;
    const std::vector<engine::Value>& regions = regionsOf(instruction.a);
    const auto last = static_cast<double>(std::max<engine::Value>(std::ssize(regions) - 1, 0));
    m_work += std::ssize(regions);

    std::set<engine::Value> regionsMet;
    for (engine::Value space = 0; space < std::ssize(regions); ++space) {
        if (from.range.has(static_cast<double>(space)) || to.range.has(static_cast<double>(space)))
            regionsMet.insert(regions[space]);
    }
    const engine::Value start = from.range.only().value_or(engine::none);
    const engine::Value goal = to.range.only().value_or(engine::none);
    const bool isMissing = start != engine::none && goal != engine::none && regionsMet.size() > 1;
    const auto ends = isMissing ? std::optional(std::pair(start, goal)) : std::nullopt;
    if (const auto [seen, isFirst] = m_possibleFaults.missingWays.try_emplace(m_address, ends);
        seen->second != ends)
        seen->second.reset();

    Range result = instruction.op == Op::Toward
                       ? recordsOf(spaces).within(Range::between(0, engine::maxRecords))
                       : Range::between(0, last);
    if (instruction.op == Op::Distance && instruction.c != 0) {
        const Range costs = read(column(instruction.a, instruction.c)).front();
        result = calculated(Op::Multiply, result,
                            costs.within(Range::between(0, unbounded)).joinedWith(Range::of(0)));
        if (result.mayOverflow())
            notePossibleFault({Fault::Overflow});
    }
    result.mayBeNone = from.range.mayBeNone || to.range.mayBeNone || instruction.b != 0 ||
                       regionsMet.size() > 1 || m_outline.shrinkingTables.contains(spaces) ||
                       m_outline.growingTables.contains(spaces);

    // Two filters are taken for the same if they are written alike.
    const bool isOwnCode = m_address < std::ssize(m_program.code);
    const auto filter = isOwnCode && instruction.b != 0
                            ? static_cast<engine::Value>(qHash(m_compiled.site(instruction.site).source, 0))
                            : 0;
    return push(state, result, {instruction.op, instruction.a, filter, from.derivation, to.derivation},
                isOwnCode && from.derivation != 0 && to.derivation != 0);
}

} // namespace clockmaker::ranges
