#pragma once

#include <QMenu>

namespace clockmaker {

/// Applies the theme and type size that the user last chose.
void applyChosenTheme();

/// Light, dark or as the desktop is. The choice is remembered.
QMenu* newThemeMenu(QWidget* parent);
QMenu* newTypeSizeMenu(QWidget* parent);

} // namespace clockmaker
