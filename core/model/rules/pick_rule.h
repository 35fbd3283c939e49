#pragma once

#include "core/model/rules/kind_declaration.h"
#include "core/model/rules/record_search.h"

namespace clockmaker {

/// Picks the best record, breaking ties at random, then takes the first row whose condition holds.
struct PickRule {
    static constexpr auto key = "pick";

    RecordSearch among;
    Expression playerDecides; ///< If true, the player picks among those that pass. Empty is never.

    bool operator==(const PickRule&) const = default;

    static void describeFields(auto&& field)
    {
        field(schema::flat, &PickRule::among);
        field("player decides", &PickRule::playerDecides);
    }

    static KindDeclaration declaration()
    {
        return {.title = Tr::tr("Pick", "kind of step"),
                .purpose = Tr::tr("Picks one record of a sheet by a list of priorities."),
                .shortcut = Qt::Key_P,
                .light = {0x566B1C, 0xE8EED3},
                .dark = {0xBDD37E, 0x374123},
                .rowFields = RowField::When | RowField::Fallback,
                .newRows = {NewRow{}, {.fallback = true}},
                .fallbackTitle = Tr::tr("None is found"),
                .fallThrough = FallThrough::IfNothingFits,
                .discovery = Discovery::Instruction};
    }

    static PickRule create(const RuleHints& hints)
    {
        return {.among = hints.search ? *hints.search : RecordSearch{.sheet = hints.sheet}};
    }
    QString badge() const { return humanised(among.sheet.text); }
    Footprint footprint() const { return {.binds = candidateOf(among), .searches = &among}; }
    static void form(auto& form)
    {
        form.part(&PickRule::among).sheet(Tr::tr("Pick one of"), &RecordSearch::sheet);
        form.search(&PickRule::among, Tr::tr("Priorities"));
        form.sentence();
        form.decider(&PickRule::playerDecides, Tr::tr("Never"));
    }
};

} // namespace clockmaker
