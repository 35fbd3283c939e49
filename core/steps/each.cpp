#include "core/base/tr.h"
#include "core/steps/step_kind.h"

namespace clockmaker {

StepKindInfo describeEach()
{
    return {
        .kind = StepKind::Each,
        .key = "each",
        .title = Tr::tr("Each", "kind of step"),
        .purpose = Tr::tr("Runs a flow for every record of a sheet, or a number of times."),
        .rowFields = {},
        .hasOneRow = true,
        .newRule = EachRule{},
        .newRows = {{.letter = "a"}},
        .badge = [](const Step& step) { return humanised(std::get<EachRule>(step.rule).among.sheet.text); }};
}

} // namespace clockmaker
