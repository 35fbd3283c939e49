#pragma once

#include "core/model/rules/kind_declaration.h"

namespace clockmaker {

/// The first row whose condition holds.
struct CheckRule {
    static constexpr auto key = "check";

    bool operator==(const CheckRule&) const = default;

    static void describeFields(auto&& /*field*/) {}

    static KindDeclaration declaration()
    {
        return {.title = Tr::tr("Check", "kind of step"),
                .purpose = Tr::tr("Obeys the first line whose condition holds."),
                .shortcut = Qt::Key_C,
                .light = {0x62509B, 0xEAE6F5},
                .dark = {0xC1B2F2, 0x3A3456},
                .rowFields = RowField::When | RowField::Percent | RowField::ReadOn,
                .newRows = {NewRow{}, NewRow{}},
                .fallThrough = FallThrough::IfNoRowHolds,
                .jumpsTestRow = true,
                .labelsAnswer = true};
    }

    static CheckRule create(const RuleHints& /*hints*/) { return {}; }
    QString badge() const { return {}; }
    Footprint footprint() const { return {}; }
    static void form(auto& /*form*/) {}
};

} // namespace clockmaker
