#pragma once

#include "core/analysis/row_chances.h"
#include "core/base/result.h"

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

/// As rollCoverage(), but a pool has every number of passes whatever its value. So its chances mean nothing.
std::optional<RollCoverage> facesCovered(const Step& step, qsizetype column);

/// The rolls that no row of the column covers, as the faces for a new row.
Faces uncoveredFaces(const Step& step, qsizetype column);

/// Gives rolls to a row of the column, or with -1 to none, and takes them from any other.
void giveRolls(Step& step, qsizetype column, const FaceRange& rolls, qsizetype row);

/// Faces that are one range with values for its ends, in the parts that a form shows.
struct ValuedRange {
    enum class Shape { AtMost, AtLeast, Exactly, Below, Above, Between };

    Shape shape = Shape::AtMost;
    Expression value;
    Expression upper; ///< For Between.
};

/// For any other faces, it has no value.
ValuedRange valuedRangeOf(const Faces& faces);
Faces facesOfValuedRange(const ValuedRange& range);

} // namespace clockmaker
