#pragma once

#include "core/model/effects/run_flow.h"
#include "core/model/jump.h"
#include "core/model/rules/kind_declaration.h"
#include "core/model/rules/record_search.h"

namespace clockmaker {

/// Makes a pass for each record, ties in the sheet's order; or, with no sheet, a number of passes.
/// A pass follows `body`, or else runs a flow, whose subject is the record unless `run` gives another.
struct EachRule {
    static constexpr auto key = "each";

    RecordSearch among;
    Expression times;
    RunFlow run;
    QList<Jump> body{}; ///< Into the same flow, with the same locals. A pass is over when its trails end.
    Expression upTo{};  ///< At most this many different records, each chosen as a Pick would at that moment.

    bool operator==(const EachRule&) const = default;

    static void describeFields(auto&& field)
    {
        field(schema::flat, &EachRule::among);
        field("up to", &EachRule::upTo);
        field("times", &EachRule::times);
        field("do", &EachRule::body);
        field(schema::flat, &EachRule::run);
    }

    static KindDeclaration declaration()
    {
        return {.title = Tr::tr("Each", "kind of step"),
                .purpose = Tr::tr("Repeats some steps for every record of a sheet, or a number of times."),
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
        Footprint result{.searches = &among, .runs = body.isEmpty() ? &run : nullptr};
        if (!among.sheet.isEmpty())
            result.binds = BoundName{candidateOf(among).name, &among.as, &among.sheet};
        return result;
    }
    static void form(auto& form)
    {
        form.part(&EachRule::among)
            .sheet(Tr::tr("For each of"), &RecordSearch::sheet, Tr::tr("A number of times"));
        form.when([](const EachRule& each) { return !each.among.sheet.isEmpty(); },
                  [](auto& fields) {
                      fields.search(&EachRule::among, Tr::tr("In this order"));
                      fields.limit(&EachRule::upTo);
                  });
        form.when([](const EachRule& each) { return each.among.sheet.isEmpty(); },
                  [](auto& fields) { fields.number(Tr::tr("How many times"), &EachRule::times); });
        form.pass(&EachRule::body, &EachRule::run);
        form.sentence();
    }
};

} // namespace clockmaker
