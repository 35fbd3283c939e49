#pragma once

#include "core/model/step.h"

/// Edits to the columns of a Roll step that keep each row's faces in step with them.
namespace clockmaker {

/// How many lists of faces each row has: one for a plain table, and none for another kind of step.
qsizetype faceColumns(const Step& step);

void setFaces(Row& row, qsizetype column, const Faces& faces);

/// Makes the step a grid with these columns, or with none a plain table. A column that stays keeps its faces,
/// and a new one starts with those of the first.
void setGridColumns(Step& step, const QList<Literal>& columns);

} // namespace clockmaker
