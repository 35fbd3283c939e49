#include "core/engine/piles.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace clockmaker::engine {
namespace {

/// The known cards of one pile, from the top down.
auto stackedIn(auto& state, std::int32_t deck, Value pile)
{
    return std::ranges::equal_range(state.stacked, std::pair(deck, pile), {}, [](const StackedCard& each) {
        return std::pair(each.deck, Value{each.pile});
    });
}

bool takeCard(const Program& program, State& state, std::int32_t deck, Value pile, Value card)
{
    Value& copies = state.cards[program.decks[deck].indexOf(pile, card)];
    if (copies == 0)
        return false;
    if (!state.stacked.empty()) {
        const auto stacked = stackedIn(state, deck, pile);
        const auto uppermost = std::ranges::find(stacked, card, &StackedCard::card);
        if (uppermost != stacked.end() &&
            (!uppermost->atBottom || shuffledCopies(program, state, deck, pile, card) == 0))
            state.stacked.erase(uppermost);
        else if (const auto back = std::ranges::find(stacked, ~card, &StackedCard::card);
                 back != stacked.end())
            state.stacked.erase(back);
    }
    --copies;
    return true;
}

} // namespace

Value pileSize(const State& state, const DeckLayout& deck, Value pile)
{
    const auto first = state.cards.begin() + static_cast<std::ptrdiff_t>(deck.indexOf(pile, 0));
    return std::accumulate(first, first + deck.cards, Value{0});
}

Value knownTop(const Program& program, const State& state, std::int32_t deck, Value pile)
{
    const auto stacked = stackedIn(state, deck, pile);
    if (stacked.empty() || isKnownByBack(stacked.front()) ||
        (stacked.front().atBottom && pileSize(state, program.decks[deck], pile) > std::ssize(stacked)))
        return none;
    return stacked.front().card;
}

Value shuffledCopies(const Program& program, const State& state, std::int32_t deck, Value pile, Value card)
{
    const Value copies = state.cards[program.decks[deck].indexOf(pile, card)];
    if (state.stacked.empty())
        return copies;
    return copies - std::ranges::count(stackedIn(state, deck, pile), card, &StackedCard::card);
}

bool moveCard(const Program& program, State& state, std::int32_t deck, Value card, Value from, Value to)
{
    if (!takeCard(program, state, deck, from, card))
        return false;
    ++state.cards[program.decks[deck].indexOf(to, card)];
    forgetOrder(state, deck, to);
    return true;
}

bool putCard(const Program& program, State& state, const StackedCard& destination, Value from)
{
    if (!takeCard(program, state, destination.deck, from, destination.card))
        return false;
    ++state.cards[program.decks[destination.deck].indexOf(destination.pile, destination.card)];
    stackCard(state, destination);
    return true;
}

void replaceCard(const Program& program, State& state, std::int32_t deck, Value pile, Value card, Value by)
{
    const Value shuffled = shuffledCopies(program, state, deck, pile, card);
    const auto stacked = stackedIn(state, deck, pile);
    if (shuffled == 0)
        std::ranges::find(stacked, card, &StackedCard::card)->card = by;
    else if (shuffled == 1 && !stacked.empty() && stacked.front().card == ~card)
        stacked.front().card = ~by;
    --state.cards[program.decks[deck].indexOf(pile, card)];
    ++state.cards[program.decks[deck].indexOf(pile, by)];
}

void stackCard(State& state, const StackedCard& card)
{
    const auto stacked = stackedIn(state, card.deck, card.pile);
    state.stacked.insert(card.atBottom ? stacked.end() : stacked.begin(), card);
}

Value topStandIn(const State& state, std::int32_t deck)
{
    const auto stacked = stackedIn(state, deck, 0);
    return !stacked.empty() && isKnownByBack(stacked.front()) ? ~stacked.front().card : none;
}

void knowOnlyBack(State& state, std::int32_t deck)
{
    StackedCard& top = stackedIn(state, deck, 0).front();
    top.card = ~top.card;
}

void forgetBack(State& state, std::int32_t deck, Value pile)
{
    if (const auto stacked = stackedIn(state, deck, pile); !stacked.empty() && isKnownByBack(stacked.front()))
        state.stacked.erase(stacked.begin());
}

void forgetOrder(State& state, std::int32_t deck, Value pile)
{
    if (state.stacked.empty())
        return;
    const auto stacked = stackedIn(state, deck, pile);
    state.stacked.erase(stacked.begin(), stacked.end());
}

} // namespace clockmaker::engine
