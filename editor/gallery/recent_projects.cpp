#include "editor/gallery/recent_projects.h"

#include "core/base/tr.h"
#include "core/storage/backups.h"
#include "core/storage/project_file.h"
#include "core/storage/user_folder.h"

#include <QFileInfo>
#include <QSettings>

namespace clockmaker {
namespace {

constexpr qsizetype mostRemembered = 20;

QList<RecentProject> rememberedProjects()
{
    QSettings settings;
    QList<RecentProject> projects(std::min<qsizetype>(settings.beginReadArray("recent"), mostRemembered));
    for (int index = 0; index < projects.size(); ++index) {
        settings.setArrayIndex(index);
        projects[index] = {settings.value("path").toString(), settings.value("title").toString()};
    }
    return projects;
}

QList<RecentProject> rememberedBut(const QString& path)
{
    QList<RecentProject> projects = rememberedProjects();
    projects.removeIf([&path](const RecentProject& project) { return project.path == path; });
    return projects;
}

void storeProjects(const QList<RecentProject>& projects)
{
    QSettings settings;
    settings.remove("recent");
    settings.beginWriteArray("recent");
    for (int index = 0; index < std::min(projects.size(), mostRemembered); ++index) {
        settings.setArrayIndex(index);
        settings.setValue("path", projects.at(index).path);
        settings.setValue("title", projects.at(index).title);
    }
    settings.endArray();
}

} // namespace

QList<RecentProject> recentProjects()
{
    QList<RecentProject> projects = rememberedProjects();
    for (const QString& path : unnamedProjects()) {
        if (std::ranges::find(projects, path, &RecentProject::path) == projects.end())
            projects << RecentProject{path};
    }
    for (RecentProject& project : projects) {
        const QFileInfo file(project.path);
        project.isNamed = !isUnnamedProject(project.path);
        project.isMissing = !file.exists();
        // An unnamed project disappears only by being saved elsewhere or deleted here.
        project.changed = project.isMissing && project.isNamed ? listBackups(project.path).value(0).made
                                                               : file.lastModified();
        if (project.title.isEmpty())
            project.title = file.completeBaseName();
    }
    projects.removeIf([](const RecentProject& project) { return !project.changed.isValid(); });
    std::ranges::stable_sort(projects, std::greater(), &RecentProject::changed);
    return projects;
}

void rememberProject(const QString& path, const QString& title)
{
    storeProjects(QList<RecentProject>{{path, title}} + rememberedBut(path));
}

void forgetProject(const QString& path)
{
    storeProjects(rememberedBut(path));
}

Failure discardProject(const QString& path)
{
    // A damaged project may be discarded too.
    if (const auto opened = ProjectFile::open(path, ProjectFile::Access::Write);
        !opened && opened.error().cause == OpenError::Cause::InUse)
        return Error{Tr::tr("Another window has this project open. Close it there first."), path};
    if (QFile file(path); !file.moveToTrash())
        return Error{Tr::tr("It could not be moved to the wastebasket: %1").arg(file.errorString()), path};
    forgetProject(path);
    return {};
}

} // namespace clockmaker
