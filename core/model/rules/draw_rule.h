#pragma once

#include "core/model/rules/kind_declaration.h"

namespace clockmaker {

/// Draws a card, then takes the first row whose condition holds. An empty pile takes the fallback row, or
/// without one is refilled from the pile that cards go to.
struct DrawRule {
    static constexpr auto key = "draw";

    Name deck;
    Name from; ///< Empty is the deck's first pile.
    Name to;   ///< Empty is its second.
    Name as;   ///< A local that is given the card. Empty is `card`.

    bool operator==(const DrawRule&) const = default;

    static void describeFields(auto&& field)
    {
        field("deck", &DrawRule::deck);
        field("from", &DrawRule::from);
        field("to", &DrawRule::to);
        field("as", &DrawRule::as);
    }

    static KindDeclaration declaration()
    {
        return {.title = Tr::tr("Draw", "kind of step"),
                .purpose = Tr::tr("Turns the next card of a deck."),
                .shortcut = Qt::Key_D,
                .light = {0x96405F, 0xF6E3EA},
                .dark = {0xEFA5C0, 0x4C2E3B},
                .rowFields = RowField::When | RowField::Fallback,
                .newRows = {NewRow{}},
                .fallbackTitle = Tr::tr("The deck is empty"),
                .fallThrough = FallThrough::IfNoRowHolds,
                .runsOut = true,
                .discovery = Discovery::Shown};
    }

    static DrawRule create(const RuleHints& hints) { return {.deck = hints.deck}; }
    QString badge() const { return humanised(deck.text); }
    Footprint footprint() const
    {
        return {.binds = BoundName{as.isEmpty() ? QString("card") : as.text, &as, &deck, true},
                .movesCards = true};
    }
    static void form(auto& form)
    {
        auto first = form.row();
        first.deck(Tr::tr("Deck"), &DrawRule::deck);
        first.localName(Tr::tr("Call the card"), &DrawRule::as, "card");
        auto second = form.row();
        second.pile(Tr::tr("Take it from"), &DrawRule::from, Tr::tr("The first pile"), &DrawRule::deck);
        second.pile(Tr::tr("Put it on"), &DrawRule::to, Tr::tr("The second pile"), &DrawRule::deck);
        form.sentence();
    }
};

} // namespace clockmaker
