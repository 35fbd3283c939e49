#include "core/base/tr.h"
#include "core/steps/step_kind.h"

namespace clockmaker {

StepKindInfo describeDraw()
{
    return {.kind = StepKind::Draw,
            .key = "draw",
            .title = Tr::tr("Draw", "kind of step"),
            .purpose = Tr::tr("Turns the next card of a deck."),
            .rowFields = RowField::When | RowField::Fallback,
            .hasOneRow = false,
            .fallbackTitle = Tr::tr("The deck is empty"),
            .newRule = DrawRule{},
            .newRows = {{.letter = "a"}},
            .badge = [](const Step& step) { return humanised(std::get<DrawRule>(step.rule).deck.text); }};
}

} // namespace clockmaker
