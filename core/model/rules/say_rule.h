#pragma once

#include "core/model/rules/kind_declaration.h"

namespace clockmaker {

/// There is only one row.
struct SayRule {
    static constexpr auto key = "say";

    bool operator==(const SayRule&) const = default;

    static void describeFields(auto&& /*field*/) {}

    static KindDeclaration declaration()
    {
        return {.title = Tr::tr("Say", "kind of step"),
                .purpose = Tr::tr("Gives the player a paragraph or an instruction."),
                .shortcut = Qt::Key_S,
                .light = {0x5C5F63, 0xE9E8E4},
                .dark = {0xC3C6CA, 0x3B4048},
                .newRows = {NewRow{}},
                .hasOneRow = true,
                .onlySpeaks = true};
    }

    static SayRule create(const RuleHints& /*hints*/) { return {}; }
    QString badge() const { return {}; }
    Footprint footprint() const { return {}; }
    static void form(auto& /*form*/) {}
};

} // namespace clockmaker
