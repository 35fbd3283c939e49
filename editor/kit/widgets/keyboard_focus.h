#pragma once

#include <QWidget>

/// Qt's default tab order is creation order, which is not the reading order in a page that rebuilds its
/// parts. These compute the order from the layouts at each press of Tab.
namespace clockmaker {

/// The widgets inside `parent` at which Tab stops, in the order in which they are read.
QWidgetList tabStops(const QWidget* parent);

/// For a window's focusNextPrevChild(). Returns false if there is nowhere to go.
bool focusNextInReadingOrder(QWidget* window, bool forward);

/// Draws an accent border round `widget` while it has focus that came by Tab, for views with no other focus
/// indicator. The style does this for every list, table and frameless scroll area.
void addFocusRing(QWidget* widget);

} // namespace clockmaker
