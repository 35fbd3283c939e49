#include "editor/gallery/recent_projects.h"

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

} // namespace

QList<RecentProject> recentProjects()
{
    QList<RecentProject> projects = rememberedProjects();
    for (const QString& path : unnamedProjects()) {
        if (std::ranges::find(projects, path, &RecentProject::path) == projects.end())
            projects << RecentProject{path};
    }
    projects.removeIf([](const RecentProject& project) { return !QFileInfo::exists(project.path); });
    for (RecentProject& project : projects) {
        const QFileInfo file(project.path);
        project.changed = file.lastModified();
        project.isNamed = !isUnnamedProject(project.path);
        if (project.title.isEmpty())
            project.title = file.completeBaseName();
    }
    std::ranges::stable_sort(projects, std::greater(), &RecentProject::changed);
    return projects;
}

void rememberProject(const QString& path, const QString& title)
{
    QList<RecentProject> projects = rememberedProjects();
    projects.removeIf([&path](const RecentProject& project) { return project.path == path; });
    projects.prepend({path, title});

    QSettings settings;
    settings.beginWriteArray("recent");
    for (int index = 0; index < std::min(projects.size(), mostRemembered); ++index) {
        settings.setArrayIndex(index);
        settings.setValue("path", projects.at(index).path);
        settings.setValue("title", projects.at(index).title);
    }
    settings.endArray();
}

} // namespace clockmaker
