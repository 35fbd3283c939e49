#pragma once

#include "core/model/effects/run_flow.h"
#include "core/model/rules/kind_declaration.h"
#include "core/model/rules/record_search.h"

namespace clockmaker {

/// Runs a flow for each record, ties in the sheet's order; or, with no sheet, a number of times.
/// The record is the flow's subject unless `run` gives another.
struct EachRule {
    static constexpr auto key = "each";

    RecordSearch among;
    Expression times;
    RunFlow run;

    bool operator==(const EachRule&) const = default;

    static void describeFields(auto&& field)
    {
        field(schema::flat, &EachRule::among);
        field("times", &EachRule::times);
        field(schema::flat, &EachRule::run);
    }

    static KindDeclaration declaration()
    {
        return {.title = Tr::tr("Each", "kind of step"),
                .purpose = Tr::tr("Runs a flow for every record of a sheet, or a number of times."),
                .shortcut = Qt::Key_E,
                .light = {0x3F6076, 0xE0E9EE},
                .dark = {0x9FC5DD, 0x2C404E},
                .newRows = {NewRow{}},
                .hasOneRow = true};
    }

    static EachRule create(const RuleHints& hints)
    {
        return {.among = hints.search ? *hints.search : RecordSearch{}};
    }
    QString badge() const { return humanised(among.sheet.text); }
    Footprint footprint() const
    {
        Footprint result{.searches = &among, .runs = &run};
        if (!among.sheet.isEmpty())
            result.binds = BoundName{candidateOf(among).name, &among.as, &among.sheet};
        return result;
    }
    static void form(auto& form)
    {
        form.part(&EachRule::among)
            .sheet(Tr::tr("For each of"), &RecordSearch::sheet, Tr::tr("A number of times"));
        form.when([](const EachRule& each) { return !each.among.sheet.isEmpty(); },
                  [](auto& fields) { fields.search(&EachRule::among, Tr::tr("In this order")); });
        form.when([](const EachRule& each) { return each.among.sheet.isEmpty(); },
                  [](auto& fields) { fields.number(Tr::tr("How many times"), &EachRule::times); });
        auto running = form.part(&EachRule::run);
        running.call(Tr::tr("Each record"));
        running.flag(Tr::tr("Each as a trail of its own"), &RunFlow::alongside);
        form.sentence();
    }
};

} // namespace clockmaker
