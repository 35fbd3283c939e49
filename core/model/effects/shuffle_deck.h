#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"

namespace clockmaker {

/// Forgets the order of a deck's first pile. Unlike RebuildDeck, it leaves the other piles where they are.
struct ShuffleDeck {
    static constexpr auto key = "shuffle";

    Name deck;
    Name pile; ///< Its cards are first put back. Empty is none.

    bool operator==(const ShuffleDeck&) const = default;

    static void describeFields(auto&& field)
    {
        field(key, &ShuffleDeck::deck);
        field("with", &ShuffleDeck::pile);
    }

    Footprint footprint() const { return {.movesCards = true}; }
    static void menu(const auto& offer) { offer(Tr::tr("Shuffle a deck"), ShuffleDeck{}); }

    static void form(auto& form)
    {
        auto line = form.row();
        line.deck(Tr::tr("Deck"), &ShuffleDeck::deck);
        line.pile(Tr::tr("First put back"), &ShuffleDeck::pile, Tr::tr("No cards"), &ShuffleDeck::deck);
    }

    QString sentence(const auto& words) const
    {
        if (pile.isEmpty())
            return Tr::tr("shuffle %1").arg(words.deck(deck));
        return Tr::tr("shuffle the %1 pile back into %2").arg(words.name(pile), words.deck(deck));
    }
};

} // namespace clockmaker
