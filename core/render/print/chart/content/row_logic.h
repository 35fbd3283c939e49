#pragma once

#include "core/render/print/chart/content/step_plan.h"

#include <span>

/// What can be told of rows from the form of their conditions.
namespace clockmaker::print {

/// Whether exactly one of the two conditions holds, as with `x` and `not x`.
bool areOpposites(const PrintedDesign& printedDesign, const Row& first, const Row& second);

/// Whether at most one of the conditional rows can hold, as each compares the same thing with another value.
bool areExclusive(const PrintedDesign& printedDesign, const StepPlan& step, std::span<const RowPlan> rows);

/// The row's condition after a flow has come to `outcome`. It has no value if it reads anything else.
std::optional<bool> holdsAfter(const PrintedDesign& printedDesign, const Row& row, const QString& outcome);

/// A condition that is only a yes-or-no value or question, or the denial of one.
struct LoneTest {
    QStringList names; ///< Its name in words, and its title.
    bool isDenied = false;
};
std::optional<LoneTest> loneTestOf(const PrintedDesign& printedDesign, const StepPlan& step, const Row& row);

} // namespace clockmaker::print
