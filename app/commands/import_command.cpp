#include "app/commands/command.h"
#include "app/commands/conversion.h"
#include "core/base/tr.h"

namespace clockmaker {
namespace {

ExitStatus runImport(Invocation& call)
{
    const Result<QString> path = call.outputPath(designEndings());
    if (!path)
        return call.fail(path.error());
    const Result<DesignSource> source = loadDesign(call.operand());
    return source ? writeConverted(call, *source, *path) : call.fail(source.error());
}

} // namespace

Command importCommand()
{
    return {.name = "import",
            .operands = "SOURCE",
            .summary = Tr::tr("Makes a project or a design in the text form from another file."),
            .options = {outputOption(), forceOption(), jsonOption()},
            .run = runImport};
}

} // namespace clockmaker
