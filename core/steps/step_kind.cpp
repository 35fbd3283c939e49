#include "core/steps/step_kind.h"

namespace clockmaker {

const StepKindInfo& kindInfo(StepKind kind)
{
    static const std::array<StepKindInfo, allStepKinds.size()> kinds{
        describeSay(),  describeCheck(), describeRoll(), describeChoose(),
        describeDraw(), describePick(),  describeEach()};
    return kinds.at(static_cast<std::size_t>(kind));
}

std::optional<StepKind> kindFromKey(const QString& key)
{
    for (const StepKind kind : allStepKinds) {
        if (kindInfo(kind).key == key)
            return kind;
    }
    return std::nullopt;
}

Step newStep(StepKind kind)
{
    return {.rule = kindInfo(kind).newRule, .rows = kindInfo(kind).newRows};
}

} // namespace clockmaker
