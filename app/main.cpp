#include "app/commands/command_line.h"

#include <csignal>

int main(int argc, char** argv)
{
    // A file that outgrows the user's limit is then a write that fails, and not the end of the program.
    std::signal(SIGXFSZ, SIG_IGN);
    QCoreApplication::setApplicationName("clockmaker");
    QCoreApplication::setApplicationVersion(CLOCKMAKER_VERSION);
    return clockmaker::runCommandLine(argc, argv);
}
