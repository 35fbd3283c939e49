#include "app/commands/command.h"

namespace clockmaker {

QList<Command> allCommands()
{
    return {
        examplesCommand(), //
        infoCommand(),     //
        checkCommand(),    //
        playCommand(),     //
        diceCommand(),     //
        importCommand(),   //
        exportCommand(),   //
    };
}

} // namespace clockmaker
