#include "app/commands/command.h"
#include "app/commands/conversion.h"
#include "core/base/tr.h"

namespace clockmaker {

Command exportCommand()
{
    return {.name = "export",
            .operands = "FILE",
            .summary = Tr::tr("Writes a design in another format."),
            .options = {outputOption(), forceOption(), jsonOption()},
            .run = runConversion};
}

} // namespace clockmaker
