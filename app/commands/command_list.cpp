#include "app/commands/command.h"

namespace clockmaker {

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
