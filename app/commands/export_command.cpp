#include "app/commands/command.h"
#include "app/commands/conversion.h"
#include "app/commands/design_options.h"
#include "core/base/tr.h"
#include "core/formats/export/export.h"
#include "core/storage/design_source.h"
#include "core/storage/file_writing.h"

namespace clockmaker {
namespace {

ExitStatus exportAs(Invocation& call, exporting::Format format, const QString& path)
{
    const Result<DesignSource> source = loadDesign(call.operand());
    if (!source)
        return call.fail(source.error());
    const Result<FlowId> only = chosenFlow(call, source->design);
    if (!only)
        return call.fail(only.error());
    exporting::Export written = exporting::exportDesign(source->design, format, *only);
    if (const Failure failure = writeFileBytes(path, written.bytes))
        return call.fail(*failure);
    if (source->games + source->versions > 0)
        written.losses << Tr::tr("Saved games and named versions stay in the project.");
    reportWritten(call, path, written.losses);
    return ExitStatus::Done;
}

ExitStatus runExport(Invocation& call)
{
    QStringList endings = designEndings;
    for (const exporting::FormatInfo& info : exporting::allFormats())
        endings << info.ending;
    const Result<QString> path = call.outputPath(endings);
    if (!path)
        return call.fail(path.error());
    for (const exporting::FormatInfo& info : exporting::allFormats()) {
        if (path->endsWith(u'.' + info.ending, Qt::CaseInsensitive))
            return exportAs(call, info.format, *path);
    }
    if (call.has("flow"))
        return call.fail(
            {Tr::tr("A project and the text form hold the whole design, so they take no --flow.")});
    return convert(call, *path);
}

} // namespace

Command exportCommand()
{
    return {.name = "export",
            .operands = "FILE",
            .summary = Tr::tr("Writes a design in another format."),
            .options = {outputOption(), flowOption(), forceOption(), jsonOption()},
            .run = runExport};
}

} // namespace clockmaker
