// The instructions that find ways on a map.
//
// While a filter runs, what it has left open is listed after the frame's own candidates. It is then part of
// the state, and the checker can stop there.

#include "core/engine/frame_operations.h"
#include "core/engine/machine.h"
#include "core/engine/tables.h"

namespace clockmaker::engine {
namespace {

/// The rank of a closed space. That of an open link is its cost.
constexpr Value closedSpace = -1;

} // namespace

void Machine::findPair(Frame& frame, std::int32_t table)
{
    const TableLayout& layout = m_program->tables[table];
    combine(frame, [&](Value first, Value second) {
        const Value pair = pairRecord(layout, first, second);
        const bool isGone =
            layout.links && pair != none && m_state.tables[table].cell(pair, RecordTable::Present) == 0;
        return isGone ? none : pair;
    });
}

bool Machine::recallWays(Frame& frame, const Instruction& instruction)
{
    const bool isKnown = instruction.b != 0 && m_ways.recall(std::span(frame.values).last(instruction.c));
    if (isKnown)
        frame.drop(instruction.c);
    else
        frame.push(std::ssize(frame.candidates));
    return isKnown;
}

Stop Machine::markTerrain(Frame& frame, const Instruction& instruction)
{
    const bool isLink = instruction.op == Op::OpenLink;
    const Value rank = isLink ? frame.pop() : closedSpace;
    if (isLink && rank < 0)
        return pause(frame, Fault::BadCost, rank);
    frame.candidates.push_back({frame.pop(), rank});
    return Stop::No;
}

void Machine::keepWays(Frame& frame, const Instruction& instruction)
{
    const TableLayout& layout = m_program->tables[instruction.a];
    m_terrain.map = layout.links.get();
    m_terrain.costs.assign(m_state.tables[instruction.a].size(), none);
    m_terrain.isClosed.assign(m_state.tables[layout.of].size(), 0);
    m_work += std::ssize(m_terrain.costs) + std::ssize(m_terrain.isClosed);
    const Value own = frame.pop();
    for (const auto& [record, rank] : std::span(frame.candidates).subspan(own)) {
        if (rank == closedSpace)
            m_terrain.isClosed[record] = 1;
        else
            m_terrain.costs[record] = rank;
    }
    frame.candidates.resize(own);
    m_ways.keep(std::span(frame.values).last(instruction.c), m_terrain);
    frame.drop(instruction.c);
}

Stop Machine::findWay(Frame& frame, const Instruction& instruction)
{
    const RecordTable& spaces = m_state.tables[m_program->tables[instruction.a].of];
    const auto isOnMap = [&spaces](Value space) {
        return space != none && spaces.cell(space, RecordTable::Present) != 0;
    };
    combine(frame, [&](Value from, Value to) {
        if (!isOnMap(from) || !isOnMap(to))
            return none;
        return instruction.op == Op::Distance ? m_ways.current().distance(from, to, m_work)
                                              : m_ways.current().toward(from, to, spaces.order, m_work);
    });
    if (frame.top() > largestNumber)
        return pause(frame, Fault::Overflow);
    return spend(frame, 0) ? Stop::No : Stop::Switch;
}

} // namespace clockmaker::engine
