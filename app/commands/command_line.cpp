#include "app/commands/command_line.h"

namespace clockmaker {

int runCommandLine(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return 0;
}

} // namespace clockmaker
