#include "app/commands/conversion.h"

#include "core/base/tr.h"
#include "core/exchange/design_source.h"
#include "core/exchange/plain_text.h"
#include "core/storage/project_file.h"

#include <QJsonArray>

namespace clockmaker {
namespace {

Failure writeProject(const DesignSource& source, const QString& path)
{
    if (source.kind != DesignSource::Kind::Project)
        return ProjectFile::create(path, {writeOfDesign(source.design)});
    const auto project = ProjectFile::open(source.file, ProjectFile::Access::Read);
    return project ? (*project)->copyTo(path) : project.error().asError();
}

ExitStatus writeConverted(const Invocation& call, const DesignSource& source, const QString& path)
{
    const bool toProject = path.endsWith(projectSuffix, Qt::CaseInsensitive);
    if (const Failure failure =
            toProject ? writeProject(source, path) : writeFileBytes(path, writeDesign(source.design)))
        return call.fail(*failure);

    QStringList notes;
    if (!toProject && source.games + source.versions > 0)
        notes << Tr::tr("The text form holds the design alone. Left in the project: saved games %1, named "
                        "versions %2.")
                     .arg(source.games)
                     .arg(source.versions);
    if (call.wantsJson())
        call.printJson({{"output", path}, {"notes", QJsonArray::fromStringList(notes)}});
    else
        call.out() << printable((QStringList{Tr::tr("Wrote %1").arg(path)} + notes).join(u'\n')) << '\n';
    return ExitStatus::Done;
}

} // namespace

ExitStatus runConversion(Invocation& call)
{
    const Result<QString> path = call.outputPath({"clockmaker", "yaml", "yml"});
    if (!path)
        return call.fail(path.error());
    const Result<DesignSource> source = loadDesign(call.operand());
    return source ? writeConverted(call, *source, *path) : call.fail(source.error());
}

} // namespace clockmaker
