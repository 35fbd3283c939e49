#include "app/commands/command.h"

namespace clockmaker {

Command examplesCommand();
Command infoCommand();
Command checkCommand();
Command diceCommand();
Command importCommand();
Command exportCommand();

QList<Command> allCommands()
{
    return {
        examplesCommand(), //
        infoCommand(),     //
        checkCommand(),    //
        diceCommand(),     //
        importCommand(),   //
        exportCommand(),   //
    };
}

} // namespace clockmaker
