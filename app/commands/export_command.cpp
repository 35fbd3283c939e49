#include "app/commands/command.h"
#include "app/commands/conversion.h"
#include "core/base/tr.h"

namespace clockmaker {
namespace {

ExitStatus runExport(Invocation& call)
{
    const Result<QString> path = call.outputPath(designEndings());
    if (!path)
        return call.fail(path.error());
    const Result<DesignSource> source = loadDesign(call.operand());
    return source ? writeConverted(call, *source, *path) : call.fail(source.error());
}

} // namespace

Command exportCommand()
{
    return {.name = "export",
            .operands = "FILE",
            .summary = Tr::tr("Writes a design in another format."),
            .options = {outputOption(), forceOption(), jsonOption()},
            .run = runExport};
}

} // namespace clockmaker
