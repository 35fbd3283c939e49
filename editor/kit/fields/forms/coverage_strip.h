#pragma once

#include "editor/kit/fields/binding.h"

#include <QWidget>

namespace clockmaker {

/// The totals of a Roll step in a line, grouped by the row that each leads to, with gaps and overlaps marked.
/// A click on a total gives it to the selected row if it is a gap or an overlap, and otherwise selects its
/// row.
QWidget* newCoverageStrip(const Binding<Step>& step, qsizetype column);

} // namespace clockmaker
