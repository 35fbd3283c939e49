#pragma once

class QWidget;

namespace clockmaker {

/// Edges `widget` in the accent while it has the keyboard, if that came by Tab: for a view that shows no
/// other sign of it. The style does this for every list, table and frameless scrolling area.
void addFocusRing(QWidget* widget);

} // namespace clockmaker
