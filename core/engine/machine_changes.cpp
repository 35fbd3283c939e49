// The instructions that work on sheets.

#include "core/engine/frame_operations.h"
#include "core/engine/machine.h"
#include "core/engine/tables.h"

#include <algorithm>

namespace clockmaker::engine {
namespace {

/// With one more record in `table`, and its pairs.
Value cellsAfterAdding(const Program& program, const State& state, std::int32_t table)
{
    Value cells = state.tables[table].width;
    for (std::size_t other = 0; other < state.tables.size(); ++other) {
        const Value pairs = program.tables[other].holdsAllPairsOf(table) ? 2 * state.tables[table].size() : 0;
        cells += std::ssize(state.tables[other].cells) + (pairs * state.tables[other].width);
    }
    return cells;
}

} // namespace

Stop Machine::storeCell(Frame& frame, const Instruction& instruction)
{
    const Value value = frame.pop();
    const Value record = frame.pop();
    if (record == none)
        return pause(frame, Fault::NoValue);
    m_state.tables[instruction.a].cell(record, static_cast<std::int32_t>(instruction.b)) = value;
    m_ways.forgetColumn(instruction.a, instruction.b);
    return Stop::No;
}

Stop Machine::addRecord(Frame& frame, std::int32_t table)
{
    if (!spend(frame, 4 * std::ssize(m_state.tables)))
        return Stop::Switch;
    if (cellsAfterAdding(*m_program, m_state, table) > maxCellsInPlay)
        return pause(frame, Fault::TooManyRecords, maxCellsInPlay);
    m_ways.forget();
    frame.push(engine::addRecord(*m_program, m_state, table));
    return frame.top() == none ? pause(frame, Fault::TooManyRecords) : Stop::No;
}

Stop Machine::removeRecord(Frame& frame, std::int32_t table)
{
    std::int64_t work = 0;
    for (std::size_t other = 0; other < m_state.tables.size(); ++other)
        work += 1 + (m_program->tables[other].of == table ? 4 * m_state.tables[other].size() : 0);
    if (!spend(frame, work))
        return Stop::Switch;
    if (frame.top() == none)
        return pause(frame, Fault::NoValue);
    m_ways.forget();
    engine::removeRecord(*m_program, m_state, table, frame.pop());
    return Stop::No;
}

Stop Machine::nextInOrder(Frame& frame, const Instruction& instruction)
{
    const RecordTable& table = m_state.tables[instruction.c];
    Value& record = frame.slot(instruction.b);
    if (m_positionInOrder >= table.order.size() || table.order[m_positionInOrder] != record) {
        m_positionInOrder =
            static_cast<std::size_t>(std::ranges::find(table.order, record) - table.order.begin());
        m_work += table.size();
    }
    for (m_positionInOrder = record < 0 ? 0 : m_positionInOrder + 1; m_positionInOrder < table.order.size();
         ++m_positionInOrder) {
        ++m_loopsUnasked;
        record = table.order[m_positionInOrder];
        if (table.cell(record, RecordTable::Present) != 0)
            return spend(frame, 1) ? Stop::No : Stop::Switch;
    }
    frame.next = instruction.a;
    return Stop::No;
}

Stop Machine::useOrder(Frame& frame, const Instruction& instruction)
{
    RecordTable& table = m_state.tables[instruction.a];
    if (!spend(frame, table.size()))
        return Stop::Switch;
    if (instruction.op != Op::MoveRecord) {
        frame.top() = (instruction.op == Op::PlaceOf ? placeOf : recordAt)(table, frame.top());
        return Stop::No;
    }
    const Value place = frame.pop();
    const Value record = frame.pop();
    if (place == none || record == none)
        return pause(frame, Fault::NoValue);
    moveRecord(table, record, place);
    m_ways.forget();
    return Stop::No;
}

Stop Machine::makeText(Frame& frame, const Instruction& instruction)
{
    std::vector<std::vector<Value>>& texts = m_state.madeTexts;
    if (!spend(frame, std::ssize(texts)))
        return Stop::Switch;
    std::vector<Value> text{instruction.a};
    text.insert(text.end(), frame.values.end() - instruction.b, frame.values.end());
    const Value index = std::ranges::find(texts, text) - texts.begin();
    if (index == std::ssize(texts))
        texts.push_back(std::move(text));
    frame.drop(instruction.b);
    frame.push(firstMadeText + index);
    return Stop::No;
}

} // namespace clockmaker::engine
