#include "app/commands/command_line.h"

#include <csignal>

int main(int argc, char** argv)
{
    // Exceeding the user's file size limit then fails the write instead of killing the program.
    std::signal(SIGXFSZ, SIG_IGN);
    QCoreApplication::setApplicationName("clockmaker");
    QCoreApplication::setApplicationVersion(CLOCKMAKER_VERSION);
    return clockmaker::runCommandLine(argc, argv);
}
