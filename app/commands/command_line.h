#pragma once

#include <QCoreApplication>

namespace clockmaker {

/// Runs the command that the arguments name, or opens the window. Returns the exit status.
int runCommandLine(int argc, char** argv);

} // namespace clockmaker
