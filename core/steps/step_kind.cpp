#include "core/steps/step_kind.h"

#include "core/model/naming.h"

#include <algorithm>

namespace clockmaker {

Step newStep(StepKind kind, const RuleHints& hints)
{
    Step step{.rule = kindInfo(kind).create(hints)};
    for (const NewRow& declared : kindInfo(kind).newRows) {
        Row row{.letter = letterAt(step.rows.size()), .fallback = declared.fallback};
        if (declared.faces)
            row.faces << Faces{declared.faces};
        step.rows << row;
    }
    return step;
}

bool isFallback(const Step& step, const Row& row)
{
    return row.fallback && step.uses(RowField::Fallback);
}

bool alwaysHolds(const Step& step, const Row& row)
{
    return row.when.isEmpty() && (row.percent.isEmpty() || !step.uses(RowField::Percent)) &&
           !isFallback(step, row);
}

bool isNeverSkipped(const Step& step, const Row& row)
{
    return alwaysHolds(step, row) || (row.when.isEmpty() && !elseJumps(step, row).isEmpty());
}

bool mayFallThrough(const Step& step)
{
    const StepKindInfo& kind = kindInfo(step.kind());
    if (!kind.testsRows())
        return step.rows.isEmpty();
    const auto catchesAll = [&](const Row& row) { return isNeverSkipped(step, row) && !readsOn(step, row); };
    const auto fallsBack = [&](const Row& row) { return isFallback(step, row); };
    const auto catchesNone = [&](const Row& row) { return fallsBack(row) && row.when.isEmpty(); };
    const bool mayFindNothing =
        kind.fallThrough == FallThrough::IfNothingFits || std::ranges::any_of(step.rows, fallsBack);
    return std::ranges::none_of(step.rows, catchesAll) ||
           (mayFindNothing && std::ranges::none_of(step.rows, catchesNone));
}

} // namespace clockmaker
