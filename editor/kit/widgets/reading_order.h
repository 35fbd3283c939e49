#pragma once

#include <QWidget>

/// Qt's own tab order is that in which widgets were made, which in a page that rebuilds its parts is not that
/// in which they are read. Here it is worked out from the layouts, afresh at each press of Tab.
namespace clockmaker {

/// The widgets of a window at which Tab stops, in the order in which they are read.
QWidgetList tabStops(const QWidget* window);

/// For a window's focusNextPrevChild(). False if there is nowhere to go.
bool focusNextInReadingOrder(QWidget* window, bool forward);

} // namespace clockmaker
