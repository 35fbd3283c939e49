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
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (file.exists())
        return file.canonicalFilePath();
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
    // A path that has backups stays theirs, lest they be offered for another project.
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
