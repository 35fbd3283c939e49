#include "app/commands/command.h"
#include "app/commands/conversion.h"
#include "core/base/tr.h"

namespace clockmaker {

Command importCommand()
{
    return {.name = "import",
            .operands = "SOURCE",
            .summary = Tr::tr("Makes a project or a design in the text form from another file."),
            .options = {outputOption(), forceOption(), jsonOption()},
            .run = runConversion};
}

} // namespace clockmaker
