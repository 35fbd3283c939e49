#include "core/base/tr.h"
#include "core/steps/step_kind.h"

namespace clockmaker {

StepKindInfo describePick()
{
    return {
        .kind = StepKind::Pick,
        .key = "pick",
        .title = Tr::tr("Pick", "kind of step"),
        .purpose = Tr::tr("Picks one record of a sheet by a list of priorities."),
        .rowFields = RowField::When | RowField::Fallback,
        .hasOneRow = false,
        .fallbackTitle = Tr::tr("None is found"),
        .newRule = PickRule{},
        .newRows = {{.letter = "a"}, {.letter = "b", .fallback = true}},
        .badge = [](const Step& step) { return humanised(std::get<PickRule>(step.rule).among.sheet.text); }};
}

} // namespace clockmaker
