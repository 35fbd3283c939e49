#include "app/commands/conversion.h"

#include "core/base/tr.h"
#include "core/model/hidden_values.h"
#include "core/storage/design_source.h"
#include "core/storage/file_writing.h"
#include "core/storage/project_file.h"

#include <QJsonArray>

namespace clockmaker {
namespace {

Failure copyProject(const DesignSource& source, const QString& path)
{
    const auto project = ProjectFile::open(source.file, ProjectFile::Access::Read);
    return project ? (*project)->copyTo(path) : project.error().asError();
}

} // namespace

ExitStatus convert(const Invocation& call, const QString& path)
{
    const Result<DesignSource> source = loadDesign(call.operand());
    if (!source)
        return call.fail(source.error());
    const bool toProject = path.endsWith(projectSuffix, Qt::CaseInsensitive);
    const bool isCopy = toProject && source->kind == DesignSource::Kind::Project;
    if (const Failure failure = isCopy ? copyProject(*source, path) : writeDesignTo(path, source->design))
        return call.fail(*failure);

    QStringList notes = notesOnWhatWasKept(path, source->games + source->versions);
    if (!toProject && hasHiddenValues(source->design))
        notes << hiddenValuesNotice();
    if (!toProject && source->games + source->versions > 0)
        notes << Tr::tr("The text form holds the design alone. Left in the project: saved games %1, named "
                        "versions %2.")
                     .arg(source->games)
                     .arg(source->versions);
    reportWritten(call, path, notes);
    return ExitStatus::Done;
}

Failure writeDesignTo(const QString& path, const Design& design)
{
    if (path.endsWith(projectSuffix, Qt::CaseInsensitive))
        return ProjectFile::create(path, {writeOfDesign(design)});
    return writeFileBytes(path, writeDesign(design));
}

QStringList notesOnWhatWasKept(const QString& path, qsizetype brought)
{
    if (kindOfSource(path) != DesignSource::Kind::Project)
        return {};
    const Result<DesignSource> written = loadDesign(path);
    if (!written || written->games + written->versions <= brought)
        return {};
    return {Tr::tr("The project keeps what it held. It now has: saved games %1, named versions %2.")
                .arg(written->games)
                .arg(written->versions)};
}

void reportWritten(const Invocation& call, const QString& path, const QStringList& notes)
{
    if (call.wantsJson())
        call.printJson({{"output", path}, {"notes", QJsonArray::fromStringList(notes)}});
    else
        call.out() << printable((QStringList{Tr::tr("Wrote %1").arg(path)} + notes).join(u'\n')) << '\n';
}

} // namespace clockmaker
