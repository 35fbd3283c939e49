#pragma once

#include "core/model/rules/kind_declaration.h"

namespace clockmaker {

/// The player picks among the rows whose conditions hold.
struct ChooseRule {
    static constexpr auto key = "choose";

    Expression playerDecides; ///< If false, the rows' weights decide. Empty means always.

    bool operator==(const ChooseRule&) const = default;

    static void describeFields(auto&& field) { field("player decides", &ChooseRule::playerDecides); }

    static KindDeclaration declaration()
    {
        return {.title = Tr::tr("Choose", "kind of step"),
                .purpose = Tr::tr("Lets the player decide, or report what he sees."),
                .shortcut = Qt::Key_H,
                .light = {0x80590A, 0xF6E9C6},
                .dark = {0xE6C271, 0x483C1F},
                .rowFields = RowField::When | RowField::Weight | RowField::Confirm,
                .newRows = {NewRow{}, NewRow{}}};
    }

    static ChooseRule create(const RuleHints& /*hints*/) { return {}; }
    QString badge() const { return {}; }
    Footprint footprint() const { return {.alwaysAsksPlayer = playerDecides.isEmpty()}; }
    static void form(auto& form) { form.decider(&ChooseRule::playerDecides, Tr::tr("Always")); }
};

} // namespace clockmaker
