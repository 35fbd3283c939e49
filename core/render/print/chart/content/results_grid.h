#pragma once

#include "core/render/print/chart/content/chart_content.h"
#include "core/render/print/chart/content/step_plan.h"

#include <span>

namespace clockmaker::print {

/// A Roll's grid as a combat results table, with the rolls down the side and the results in the cells.
struct ResultsGrid {
    QList<ChartLine> lines;
    QHash<RowId, QString> names; ///< What the cells call each row. Rows that differ have different names.
};

/// No value if the step has no grid, or if some of its faces are not plain numbers.
std::optional<ResultsGrid> resultsGridOf(const PrintedDesign& printedDesign, const StepPlan& step,
                                         std::span<const RowPlan> rows);

/// Makes a row's lines the key to `name`, for below the grid. Returns whether they say more than the name
/// does.
bool makeKeyLines(QList<ChartLine>& lines, const QString& name);

} // namespace clockmaker::print
