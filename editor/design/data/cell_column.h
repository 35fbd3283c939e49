#pragma once

#include "editor/kit/fields/binding.h"
#include "editor/kit/fields/grid/grid_column.h"

namespace clockmaker {

inline constexpr int mostRecordsInSight = 16;

/// Differs whenever the fields for these columns must.
QString columnsShape(const QList<Variable>& columns);

/// Cells of one type, each of which shows the column's default until it is given a value.
GridColumn cellColumn(const QString& title, const Variable& column,
                      const std::function<Binding<Literal>(int)>& cellAt);

} // namespace clockmaker
