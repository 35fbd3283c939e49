#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"

namespace clockmaker {

struct MoveCard {
    static constexpr auto key = "move card";

    Expression card;
    Name from; ///< Empty means the deck's second pile, where drawn cards go.
    Name to;   ///< Empty is its first.

    bool operator==(const MoveCard&) const = default;

    static void describeFields(auto&& field)
    {
        field(key, &MoveCard::card);
        field("from", &MoveCard::from);
        field("to", &MoveCard::to);
    }

    Footprint footprint() const { return {.movesCards = true}; }
    static void menu(const auto& offer) { offer(Tr::tr("Move a card"), MoveCard{}); }

    static void form(auto& form)
    {
        form.card(Tr::tr("Card"), &MoveCard::card);
        auto line = form.row();
        line.pile(Tr::tr("From"), &MoveCard::from, Tr::tr("Those drawn"));
        line.pile(Tr::tr("To"), &MoveCard::to, Tr::tr("The deck"));
    }

    QString sentence(const auto& words) const
    {
        const QString pile = to.isEmpty() ? Tr::tr("the deck") : Tr::tr("the %1 pile").arg(words.name(to));
        if (from.isEmpty())
            return Tr::tr("move %1 to %2").arg(words.value(card), pile);
        return Tr::tr("move %1 from the %2 pile to %3").arg(words.value(card), words.name(from), pile);
    }
};

} // namespace clockmaker
