#include "core/base/tr.h"
#include "core/steps/step_kind.h"

namespace clockmaker {

StepKindInfo describeCheck()
{
    return {.kind = StepKind::Check,
            .key = "check",
            .title = Tr::tr("Check", "kind of step"),
            .purpose = Tr::tr("Obeys the first line whose condition holds."),
            .rowFields = RowField::When | RowField::Percent | RowField::ReadOn,
            .hasOneRow = false,
            .newRule = CheckRule{},
            .newRows = {{.letter = "a"}, {.letter = "b"}},
            .badge = [](const Step&) { return QString(); }};
}

} // namespace clockmaker
