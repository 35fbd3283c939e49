#pragma once

#include "app/commands/invocation.h"

#include <QCoreApplication>

namespace clockmaker {

/// Runs the command that the arguments name, or opens the window. Returns the exit status.
int runCommandLine(int argc, char** argv);

/// Runs a command, `--help` or `--version` in the running application. `arguments` excludes the program's
/// name.
ExitStatus runCommand(const QStringList& arguments, Console console);

} // namespace clockmaker
