#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"
#include "core/model/schema/description.h"

namespace clockmaker {

struct MoveCard {
    static constexpr auto key = "move card";

    /// Where in the pile it goes.
    enum class Position { ShuffledIn, Top, Bottom };

    Expression card;
    Name from; ///< Empty means the deck's second pile, where drawn cards go.
    Name to;   ///< Empty is its first.
    Position position = Position::ShuffledIn;

    bool operator==(const MoveCard&) const = default;

    static void describeFields(auto&& field)
    {
        field(key, &MoveCard::card);
        field("from", &MoveCard::from);
        field("to", &MoveCard::to);
        field("put", &MoveCard::position);
    }

    Footprint footprint() const { return {.movesCards = true}; }
    static void menu(const auto& offer) { offer(Tr::tr("Move a card"), MoveCard{}); }

    static void form(auto& form)
    {
        form.card(Tr::tr("Card"), &MoveCard::card);
        auto line = form.row();
        line.pile(Tr::tr("From"), &MoveCard::from, Tr::tr("Those drawn"));
        line.pile(Tr::tr("To"), &MoveCard::to, Tr::tr("The deck"));
        form.choice(Tr::tr("Put it"), &MoveCard::position,
                    {Tr::tr("Anywhere"), Tr::tr("On top"), Tr::tr("At the bottom")});
    }

    QString sentence(const auto& words) const { return words.cardMove(*this); }
};

namespace schema {

constexpr auto namesOf(Of<MoveCard::Position>)
{
    return std::array{"anywhere", "top", "bottom"};
}

} // namespace schema
} // namespace clockmaker
