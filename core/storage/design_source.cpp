#include "core/storage/design_source.h"

#include "core/formats/text_form/examples.h"
#include "core/storage/project_file.h"

#include <QFileInfo>

namespace clockmaker {

DesignSource::Kind kindOfSource(const QString& file)
{
    if (file.startsWith(examplePrefix))
        return DesignSource::Kind::Example;
    const bool isProject = file.endsWith(projectSuffix, Qt::CaseInsensitive) ||
                           (QFileInfo(file).isFile() && readProjectHeader(file).isDatabase);
    return isProject ? DesignSource::Kind::Project : DesignSource::Kind::Text;
}

Result<DesignSource> loadDesign(const QString& file)
{
    DesignSource source{.kind = kindOfSource(file), .file = file};
    if (source.kind == DesignSource::Kind::Project) {
        const auto project = ProjectFile::load(file, ProjectFile::Access::Read);
        if (!project)
            return project.error().asError();
        source.design = project->overview.design;
        source.games = project->overview.games.size();
        source.versions = project->overview.versions.size();
        return source;
    }
    Result<Design> design = source.kind == DesignSource::Kind::Example
                                ? loadExample(file.mid(examplePrefix.size()), &source.lines)
                                : readDesignFile(file, &source.lines);
    if (!design)
        return design.error();
    source.design = std::move(*design);
    return source;
}

} // namespace clockmaker
