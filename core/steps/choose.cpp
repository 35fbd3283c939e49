#include "core/base/tr.h"
#include "core/steps/step_kind.h"

namespace clockmaker {

StepKindInfo describeChoose()
{
    return {.kind = StepKind::Choose,
            .key = "choose",
            .title = Tr::tr("Choose", "kind of step"),
            .purpose = Tr::tr("Lets the player decide, or report what he sees."),
            .rowFields = RowField::When | RowField::Weight,
            .hasOneRow = false,
            .newRule = ChooseRule{},
            .newRows = {{.letter = "a"}, {.letter = "b"}},
            .badge = [](const Step&) { return QString(); }};
}

} // namespace clockmaker
