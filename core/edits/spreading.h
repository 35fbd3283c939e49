#pragma once

#include "core/base/result.h"
#include "core/model/step.h"

namespace clockmaker {

/// Shares a Roll step's rolls out among its rows, in order, in one column: each row gets a run of totals
/// whose chance is as near as can be to its share of `weights`, and at least one total unless its weight is
/// zero. Where modifiers can push a roll off the table, the first and last rows are left open.
Failure spreadRows(Step& step, qsizetype column, const QList<double>& weights);

/// The rolls that no row of the column covers, as the faces for a new row.
Faces uncoveredFaces(const Step& step, qsizetype column);

/// Gives one roll to a row of the column, and takes it from any other.
void giveRoll(Step& step, qsizetype column, std::int64_t roll, qsizetype row);

} // namespace clockmaker
