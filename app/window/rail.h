#pragma once

#include "editor/kit/widgets/surface.h"

class QMenu;
class QVBoxLayout;

namespace clockmaker {

/// The dark strip at the window's left, with buttons for the gallery, the modes, help and the menu.
class Rail : public Surface {
    Q_OBJECT

public:
    Rail(QAction* home, QAction* help, QMenu* menu, QWidget* parent = nullptr);

    /// Adds a button for each mode, highlighted while its action is checked.
    void setModes(const QList<QAction*>& modes);

private:
    QVBoxLayout* m_modes;
};

} // namespace clockmaker
