// The instructions that work on sheets and decks.

#include "core/engine/frame_operations.h"
#include "core/engine/machine.h"
#include "core/engine/tables.h"

#include <numeric>

namespace clockmaker::engine {
namespace {

/// With one more record in `table`, and its pairs.
Value cellsAfterAdding(const Program& program, const State& state, std::int32_t table)
{
    Value cells = state.tables[table].width;
    for (std::size_t other = 0; other < state.tables.size(); ++other) {
        const Value pairs = program.tables[other].of == table ? 2 * state.tables[table].size() : 0;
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
    return Stop::No;
}

Stop Machine::addRecord(Frame& frame, std::int32_t table)
{
    if (!spend(frame, 4 * std::ssize(m_state.tables)))
        return Stop::Switch;
    if (cellsAfterAdding(*m_program, m_state, table) > maxCellsInPlay)
        return pause(frame, Fault::TooManyRecords, maxCellsInPlay);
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
    engine::removeRecord(*m_program, m_state, table, frame.pop());
    return Stop::No;
}

Stop Machine::countCards(Frame& frame, const Instruction& instruction)
{
    const DeckLayout& deck = m_program->decks[instruction.a];
    if (!spend(frame, deck.cards))
        return Stop::Switch;
    frame.push(pileSize(m_state, deck, instruction.b));
    return Stop::No;
}

Stop Machine::refill(Frame& frame, const Instruction& instruction)
{
    const DeckLayout& deck = m_program->decks[instruction.a];
    if (!spend(frame, deck.cards))
        return Stop::Switch;
    if (pileSize(m_state, deck, instruction.b) > 0)
        return Stop::No;
    for (Value card = 0; card < deck.cards; ++card)
        std::swap(m_state.cards[deck.indexOf(instruction.b, card)],
                  m_state.cards[deck.indexOf(instruction.c, card)]);
    return Stop::No;
}

Stop Machine::moveCard(Frame& frame, const Instruction& instruction)
{
    const DeckLayout& deck = m_program->decks[instruction.a];
    const Value card = frame.pop();
    if (card == none || m_state.cards[deck.indexOf(instruction.b, card)] == 0)
        return pause(frame, Fault::CardNotInPile);
    --m_state.cards[deck.indexOf(instruction.b, card)];
    ++m_state.cards[deck.indexOf(instruction.c, card)];
    return Stop::No;
}

/// A deck's cards are set in order, so those before this one give its size so far.
Stop Machine::setCopies(Frame& frame, const Instruction& instruction)
{
    const DeckLayout& deck = m_program->decks[instruction.a];
    if (!spend(frame, deck.piles))
        return Stop::Switch;
    const Value copies = frame.pop();
    // Smaller counts cannot overflow, so a large deck can skip the sum.
    if (copies > largestNumber / maxRecords) {
        const auto first = m_state.cards.begin() + deck.offset;
        if (std::accumulate(first, first + instruction.b, copies) > largestNumber)
            return pause(frame, Fault::Overflow);
    }
    for (Value pile = 0; pile < deck.piles; ++pile)
        m_state.cards[deck.indexOf(pile, instruction.b)] = pile == 0 ? std::max<Value>(copies, 0) : 0;
    return Stop::No;
}

} // namespace clockmaker::engine
