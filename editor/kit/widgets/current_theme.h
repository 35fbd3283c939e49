#pragma once

#include "core/render/theme/theme.h"

#include <functional>

class QWidget;

namespace clockmaker {

/// Restyles the whole application. Every widget is repainted, and gets a QEvent::StyleChange.
void applyTheme(const Theme& theme);

/// The theme last applied, or the light one. Read it while painting, on the GUI thread.
const Theme& currentTheme();

/// Calls `restyle` now and after each change of theme, for as long as `widget` lives.
void followTheme(QWidget* widget, std::function<void(const Theme&)> restyle);

/// Fixes the width in unscaled pixels, so that it follows the size of the type. Returns `widget`.
QWidget* withScaledWidth(QWidget* widget, int pixels);

} // namespace clockmaker
