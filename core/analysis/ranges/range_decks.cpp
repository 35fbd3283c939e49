// Decks. Only the sizes of the piles are tracked.

#include "core/analysis/ranges/range_interpreter.h"

namespace clockmaker::ranges {

using engine::Op;

bool RangeInterpreter::moveCard(RangeState& state, const Instruction& instruction)
{
    const std::int32_t from = m_outline.pileGlobal(instruction.a, instruction.b);
    if (const Operand card = pop(state); card.pile != from || card.range.mayBeNone)
        notePossibleFault({Fault::CardNotInPile});
    if (!state.globals[from].mayHold())
        return false;
    transfer(state, instruction);
    state.forgetPiles();
    return true;
}

bool RangeInterpreter::drawCard(RangeState& state, const Instruction& instruction)
{
    const std::int32_t from = m_outline.pileGlobal(instruction.a, instruction.b);
    if (state.globals[from].has(0)) {
        RangeState empty = state;
        empty.globals[from] = Range::of(0);
        empty.values.push_back(
            {Range::of(engine::none), 0, m_outline.pileGlobal(instruction.a, instruction.c)});
        branch(std::move(empty), m_address + 1);
    }
    if (!state.globals[from].mayHold())
        return false;
    transfer(state, instruction);
    for (Operand& value : state.values)
        value.pile = value.pile == from ? -1 : value.pile;
    state.values.push_back({Range::between(0, m_program.decks[instruction.a].cards - 1), 0,
                            m_outline.pileGlobal(instruction.a, instruction.c)});
    state.silence.request();
    return true;
}

void RangeInterpreter::setPile(RangeState& state, std::int32_t deck, engine::Value pile, const Range& cards)
{
    const std::vector<Range>& size = read(m_deckSizes[deck]);
    const Range possible = Range::between(0, size.empty() ? 0 : size.front().high);
    // The deck's size may not yet be known in full, and then this path will be followed again.
    const Range kept = cards.within(possible);
    store(state, {Op::LoadGlobal, m_outline.pileGlobal(deck, pile)}, {kept.isEmpty() ? cards : kept}, {});
}

/// Moves one card from a pile that is not empty.
void RangeInterpreter::transfer(RangeState& state, const Instruction& instruction)
{
    const auto change = [&](engine::Value pile, const Range& before, engine::Value amount) {
        setPile(state, instruction.a, pile, calculated(Op::Add, before, Range::of(amount)));
    };
    change(instruction.b, state.globals[m_outline.pileGlobal(instruction.a, instruction.b)].without(0), -1);
    change(instruction.c, state.globals[m_outline.pileGlobal(instruction.a, instruction.c)], 1);
}

bool RangeInterpreter::peekCard(RangeState& state, std::int32_t deck)
{
    const std::int32_t pile = m_outline.pileGlobal(deck, 0);
    if (state.globals[pile].has(0))
        notePossibleFault({Fault::NoTopCard});
    state.values.push_back({Range::between(0, m_program.decks[deck].cards - 1), 0, pile});
    return state.assume(m_derivations, m_derivations.idOf({Op::LoadGlobal, pile}), Range::truth(true));
}

/// Every card that is not in a third pile.
Range RangeInterpreter::cardsInBoth(const RangeState& state, std::int32_t deck, engine::Value one,
                                    engine::Value other)
{
    const std::vector<Range>& size = read(m_deckSizes[deck]);
    double fewest = size.empty() ? 0 : size.front().low;
    for (engine::Value third = 0; third < m_program.decks[deck].piles; ++third)
        fewest -= third == one || third == other ? 0 : state.globals[m_outline.pileGlobal(deck, third)].high;
    return Range::between(fewest, unbounded);
}

void RangeInterpreter::shuffle(RangeState& state, const Instruction& instruction)
{
    if (instruction.b == 0)
        return;
    const Range sum = calculated(Op::Add, state.globals[m_outline.pileGlobal(instruction.a, 0)],
                                 state.globals[m_outline.pileGlobal(instruction.a, instruction.b)]);
    const Range both = sum.within(cardsInBoth(state, instruction.a, 0, instruction.b));
    setPile(state, instruction.a, 0, both.isEmpty() ? sum : both);
    setPile(state, instruction.a, instruction.b, Range::of(0));
    state.forgetPiles();
}

void RangeInterpreter::refill(RangeState& state, const Instruction& instruction)
{
    const auto pile = [&](engine::Value index) {
        return state.globals[m_outline.pileGlobal(instruction.a, index)];
    };
    const Range own = pile(instruction.b);
    if (!own.has(0) || instruction.b == instruction.c)
        return;
    const Range other = pile(instruction.c);
    const Range returned = other.within(cardsInBoth(state, instruction.a, instruction.b, instruction.c));
    setPile(state, instruction.a, instruction.b,
            own.without(0).joinedWith(returned.isEmpty() ? other : returned));
    setPile(state, instruction.a, instruction.c,
            own.mayHold() ? other.joinedWith(Range::of(0)) : Range::of(0));
    state.forgetPiles();
}

/// A deck's cards are always set one after another, so the first pile can add them up.
void RangeInterpreter::setCopies(RangeState& state, const Instruction& instruction)
{
    const engine::DeckLayout& deck = m_program.decks[instruction.a];
    const Range given = pop(state).range;
    watchOdds(given, unbounded);
    Range cards = calculated(Op::Most, given, Range::of(0));
    if (instruction.b > 0)
        cards = calculated(Op::Add, cards, state.globals[m_outline.pileGlobal(instruction.a, 0)]);
    if (cards.mayOverflow())
        notePossibleFault({Fault::Overflow});
    for (engine::Value pile = 0; pile < deck.piles; ++pile)
        store(state, {Op::LoadGlobal, m_outline.pileGlobal(instruction.a, pile)},
              {pile == 0 ? cards : Range::of(0)}, {});
    state.forgetPiles();

    Summary& size = m_deckSizes[instruction.a];
    if (instruction.b + 1 < deck.cards)
        return;
    size.ranges.resize(1);
    if (absorb(size.ranges.front(), cards))
        followAgain(size);
}

} // namespace clockmaker::ranges
