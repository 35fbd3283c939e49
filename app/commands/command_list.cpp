#include "app/commands/command.h"

namespace clockmaker {

Command examplesCommand();
Command infoCommand();
Command importCommand();
Command exportCommand();

QList<Command> allCommands()
{
    return {
        examplesCommand(), //
        infoCommand(),     //
        importCommand(),   //
        exportCommand(),   //
    };
}

} // namespace clockmaker
