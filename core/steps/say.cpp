#include "core/base/tr.h"
#include "core/steps/step_kind.h"

namespace clockmaker {

StepKindInfo describeSay()
{
    return {.kind = StepKind::Say,
            .key = "say",
            .title = Tr::tr("Say", "kind of step"),
            .purpose = Tr::tr("Gives the player a paragraph or an instruction."),
            .rowFields = {},
            .hasOneRow = true,
            .newRule = SayRule{},
            .newRows = {{.letter = "a"}},
            .badge = [](const Step&) { return QString(); }};
}

} // namespace clockmaker
