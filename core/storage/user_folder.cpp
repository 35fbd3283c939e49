#include "core/storage/user_folder.h"

#include "core/base/tr.h"
#include "core/storage/backups.h"
#include "core/storage/project_format.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace clockmaker {
namespace {

QDir unnamedFolder()
{
    return {resolvedPath(userFolder("projects"))};
}

} // namespace

QString resolvedPath(const QString& path)
{
    // A link to a file that does not exist yet is followed too, unless the links form a cycle.
    constexpr int mostLinks = 40;
    QFileInfo given(path);
    for (int links = 0; links < mostLinks && given.isSymLink() && !given.exists(); ++links)
        given.setFile(given.symLinkTarget());
    if (given.exists())
        return given.canonicalFilePath();
    if (const QFileInfo folder(given.path()); folder.exists())
        return QDir(folder.canonicalFilePath()).filePath(given.fileName());
    const QFileInfo file(QDir::cleanPath(given.absoluteFilePath()));
    return file.path() == file.filePath() ? file.filePath()
                                          : QDir(resolvedPath(file.path())).filePath(file.fileName());
}

QString userFolder(const QString& name)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/clockmaker/" + name;
}

QString newUnnamedProjectPath(const QString& title)
{
    constexpr qsizetype longestName = 40;
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}'-]+)");
    QString name = title.left(longestName).replace(unsafe, " ").trimmed();
    if (name.isEmpty())
        name = Tr::tr("Untitled");
    const QDir folder = unnamedFolder();
    folder.mkpath(".");
    // Skip a path that has backups, so that they are not offered for another project.
    QString path = folder.filePath(name + projectSuffix);
    for (int number = 2; QFileInfo::exists(path) || !listBackups(path).isEmpty(); ++number)
        path = folder.filePath(name + u' ' + QString::number(number) + projectSuffix);
    return path;
}

bool isUnnamedProject(const QString& path)
{
    return QFileInfo(resolvedPath(path)).path() == unnamedFolder().path();
}

QStringList unnamedProjects()
{
    QStringList paths;
    for (const QFileInfo& file :
         unnamedFolder().entryInfoList({u'*' + QString(projectSuffix)}, QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths;
}

} // namespace clockmaker
