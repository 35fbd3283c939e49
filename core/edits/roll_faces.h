#pragma once

#include "core/base/result.h"
#include "core/model/step.h"

/// Edits to the faces of a Roll step's rows, and to the columns that they stand in.
namespace clockmaker {

/// How many lists of faces each row has: one for a plain table, and none for another kind of step.
qsizetype faceColumns(const Step& step);

void setFaces(Row& row, qsizetype column, const Faces& faces);

/// Makes the step a grid with these columns, or with none a plain table. A column that stays keeps its faces,
/// and a new one starts with those of the first.
void setGridColumns(Step& step, const QList<Literal>& columns);

/// Empty unless the step is a grid.
QList<Literal> gridColumnsOf(const Step& step);

/// Shares a Roll step's rolls out among its rows, in order, in one column: each row gets a run of totals
/// whose chance is as near as can be to its share of `weights`, and at least one total unless its weight is
/// zero. Where modifiers can push a roll off the table, the first and last rows are left open.
Failure spreadRows(Step& step, qsizetype column, const QList<double>& weights);

/// The rolls that no row of the column covers, as the faces for a new row.
Faces uncoveredFaces(const Step& step, qsizetype column);

/// Gives one roll to a row of the column, and takes it from any other.
void giveRoll(Step& step, qsizetype column, std::int64_t roll, qsizetype row);

} // namespace clockmaker
