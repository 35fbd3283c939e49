#include "core/model/step.h"

#include <algorithm>

namespace clockmaker {

bool readsOn(const Step& step, const Row& row)
{
    return row.readOn && step.uses(RowField::ReadOn);
}

bool rollsAgain(const Step& step, const Row& row)
{
    return row.rollAgain && step.uses(RowField::RollAgain);
}

QList<Jump> elseJumps(const Step& step, const Row& row)
{
    return step.uses(RowField::Percent) && !row.percent.isEmpty() ? row.otherwise : QList<Jump>();
}

QList<Jump> bodyJumps(const Step& step)
{
    const auto* each = std::get_if<EachRule>(&step.rule);
    return each ? each->body : QList<Jump>();
}

Exit effectiveExit(const Step& step, const Row& row)
{
    if (readsOn(step, row) || rollsAgain(step, row))
        return {};
    Exit exit = row.exit;
    if (exit.end)
        return exit;
    if (exit.waits.isEmpty())
        exit.waits = step.exit.waits;
    const bool everyWaitLeadsOn =
        !exit.waits.isEmpty() &&
        std::ranges::none_of(std::as_const(exit.waits), &QList<Jump>::isEmpty, &Wait::jumps);
    if (exit.jumps.isEmpty() && !everyWaitLeadsOn) {
        exit.jumps = step.exit.jumps;
        exit.end = step.exit.end;
    }
    return exit;
}

QList<Jump> allJumps(const Exit& exit)
{
    QList<Jump> jumps;
    for (const Wait& wait : exit.waits)
        jumps += wait.jumps;
    return jumps + exit.jumps;
}

} // namespace clockmaker
