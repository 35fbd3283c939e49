#pragma once

#include "core/engine/program.h"

/// A pile is the cards that are known to lie on top, then shuffled ones, then those known to lie at the
/// bottom. State::cards counts them all, and State::stacked lists the known ones. `deck` is an index in
/// Program::decks.
namespace clockmaker::engine {

/// How many cards a pile has.
Value pileSize(const State& state, const DeckLayout& deck, Value pile);

/// The card on top of a pile. None if the pile is empty, or if that has yet to be decided.
Value knownTop(const Program& program, const State& state, std::int32_t deck, Value pile);

/// How many copies of a card lie in the shuffled part of a pile.
Value shuffledCopies(const Program& program, const State& state, std::int32_t deck, Value pile, Value card);

/// Takes the uppermost copy of a card out of one pile, and shuffles it into another. False if there is none.
bool moveCard(const Program& program, State& state, std::int32_t deck, Value card, Value from, Value to);

/// The same, but the card goes to an end of its new pile, whose order is kept.
bool putCard(const Program& program, State& state, const StackedCard& destination, Value from);

/// Makes one copy of a card in a pile into another card, in the same place: a shuffled copy if there is one.
void replaceCard(const Program& program, State& state, std::int32_t deck, Value pile, Value card, Value by);

/// Fixes one of a pile's shuffled cards as its very top or bottom card.
void stackCard(State& state, const StackedCard& card);

/// A player with real cards may know only the back of a card. State::stacked then holds its place with the
/// complement of a stand-in: a card with the same back, which still counts among the shuffled ones.
inline bool isKnownByBack(const StackedCard& card)
{
    return card.card < 0;
}

/// The stand-in for the top card of the first pile, or none unless just its back is known.
Value topStandIn(const State& state, std::int32_t deck);

/// Makes the known top card of the first pile a stand-in.
void knowOnlyBack(State& state, std::int32_t deck);

/// Gives up the stand-in on top of a pile, if there is one.
void forgetBack(State& state, std::int32_t deck, Value pile);

void forgetOrder(State& state, std::int32_t deck, Value pile);

} // namespace clockmaker::engine
