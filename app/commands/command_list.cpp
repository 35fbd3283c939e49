#include "app/commands/command.h"

namespace clockmaker {

QList<Command> allCommands()
{
    return {
        examplesCommand(), //
        infoCommand(),     //
        checkCommand(),    //
        playCommand(),     //
        oddsCommand(),     //
        diceCommand(),     //
        printCommand(),    //
        importCommand(),   //
        exportCommand(),   //
    };
}

} // namespace clockmaker
