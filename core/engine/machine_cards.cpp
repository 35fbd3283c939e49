// The instructions that work on decks.

#include "core/engine/frame_operations.h"
#include "core/engine/machine.h"
#include "core/engine/piles.h"

#include <numeric>
#include <utility>

namespace clockmaker::engine {

Stop Machine::countCards(Frame& frame, const Instruction& instruction)
{
    const DeckLayout& deck = m_program->decks[instruction.a];
    if (!spend(frame, deck.cards))
        return Stop::Switch;
    frame.push(pileSize(m_state, deck, instruction.b));
    return Stop::No;
}

Stop Machine::requestCard(std::int32_t index, const Instruction& instruction)
{
    Frame& frame = frameAt(index);
    const DeckLayout& deck = m_program->decks[instruction.a];
    if (!spend(frame, deck.cards + std::ssize(m_state.stacked)))
        return Stop::Switch;
    const bool draws = instruction.op == Op::DrawCard;
    if (const Value known = knownTop(*m_program, m_state, instruction.a, instruction.b); known != none) {
        if (draws)
            takeTopCard(index, instruction, known);
        frame.push(known);
        return Stop::No;
    }
    m_request.options.clear();
    for (Value card = 0; card < deck.cards; ++card) {
        if (const Value copies = shuffledCopies(*m_program, m_state, instruction.a, instruction.b, card))
            m_request.options.push_back({card, copies});
    }
    if (!m_request.options.empty())
        return request(index, Request::Kind::Card, instruction.site);
    if (!draws)
        return pause(frame, Fault::NoTopCard);
    frame.push(none);
    return Stop::No;
}

void Machine::takeTopCard(std::int32_t index, const Instruction& draw, Value card)
{
    engine::moveCard(*m_program, m_state, draw.a, card, draw.b, draw.c);
    noteFind(index, draw);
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
    forgetOrder(m_state, instruction.a, instruction.c);
    return Stop::No;
}

Stop Machine::moveCard(Frame& frame, const Instruction& instruction)
{
    if (!m_state.stacked.empty() && !spend(frame, std::ssize(m_state.stacked)))
        return Stop::Switch;
    const Value card = frame.pop();
    if (card == none)
        return pause(frame, Fault::CardNotInPile);
    const bool isMoved =
        instruction.op == Op::MoveCard
            ? engine::moveCard(*m_program, m_state, instruction.a, card, instruction.b, instruction.c)
            : putCard(*m_program, m_state,
                      {instruction.a, instruction.c, instruction.op == Op::PutAtBottom, card}, instruction.b);
    return isMoved ? Stop::No : pause(frame, Fault::CardNotInPile);
}

Stop Machine::shuffle(Frame& frame, const Instruction& instruction)
{
    const DeckLayout& deck = m_program->decks[instruction.a];
    if (!spend(frame, deck.cards))
        return Stop::Switch;
    for (Value card = 0; card < deck.cards && instruction.b != 0; ++card)
        m_state.cards[deck.indexOf(0, card)] +=
            std::exchange(m_state.cards[deck.indexOf(instruction.b, card)], 0);
    forgetOrder(m_state, instruction.a, 0);
    forgetOrder(m_state, instruction.a, instruction.b);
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
    for (Value pile = 0; pile < deck.piles; ++pile) {
        m_state.cards[deck.indexOf(pile, instruction.b)] = pile == 0 ? std::max<Value>(copies, 0) : 0;
        forgetOrder(m_state, instruction.a, pile);
    }
    return Stop::No;
}

} // namespace clockmaker::engine
