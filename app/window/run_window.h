#pragma once

#include <QString>

namespace clockmaker {

/// Makes the QApplication, and runs the window until it is closed. It opens `file` if one is named, and
/// otherwise the gallery. Returns the exit status.
int runWindow(int& argc, char** argv, const QString& file);

} // namespace clockmaker
