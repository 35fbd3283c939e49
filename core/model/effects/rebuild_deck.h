#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"

namespace clockmaker {

/// Gathers every card into the first pile, and recomputes the numbers of copies.
struct RebuildDeck {
    static constexpr auto key = "rebuild";

    Name deck;

    bool operator==(const RebuildDeck&) const = default;

    static void describeFields(auto&& field) { field(key, &RebuildDeck::deck); }

    Footprint footprint() const { return {.movesCards = true}; }
    static void menu(const auto& offer) { offer(Tr::tr("Gather and shuffle a deck"), RebuildDeck{}); }
    static void form(auto& form) { form.deck(Tr::tr("Deck"), &RebuildDeck::deck); }

    QString sentence(const auto& words) const
    {
        return Tr::tr("gather and shuffle %1").arg(words.deck(deck));
    }
};

} // namespace clockmaker
