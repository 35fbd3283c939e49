#include "app/commands/command_line.h"

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("clockmaker");
    QCoreApplication::setApplicationVersion(CLOCKMAKER_VERSION);
    return clockmaker::runCommandLine(argc, argv);
}
