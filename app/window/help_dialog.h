#pragma once

class QWidget;

namespace clockmaker {

/// What the seven kinds of step do, and the keys of what is on show in `window`.
void showHelp(QWidget* window);

void showAbout(QWidget* window);

} // namespace clockmaker
