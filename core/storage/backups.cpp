#include "core/storage/backups.h"

#include "core/storage/project_file.h"
#include "core/storage/user_folder.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSet>

namespace clockmaker {
namespace {

constexpr qsizetype newestBackupsKept = 5;
constexpr qsizetype backupDaysKept = 10;
constexpr std::chrono::minutes backupInterval{10};
constexpr QLatin1String backupTimeFormat("yyyyMMdd'T'HHmmsszzzt");
constexpr QLatin1String migrationMark("-before-migration");

QDir backupFolderOf(const QString& projectPath)
{
    constexpr qsizetype nameLength = 40;
    constexpr qsizetype digestLength = 12;
    const QString path = resolvedPath(projectPath);
    const QByteArray digest = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256).toHex();
    return {userFolder("backups") + u'/' + QFileInfo(path).completeBaseName().left(nameLength) + u'-' +
            QString::fromLatin1(digest.left(digestLength))};
}

/// `latest` is always kept, even if a clock that was set back makes it seem old.
void rotateBackups(const QString& projectPath, const QString& latest)
{
    qsizetype routine = 0;
    QSet<QDate> days;
    for (const Backup& backup : listBackups(projectPath)) {
        if (backup.reason != Backup::Reason::Routine)
            continue;
        const QDate day = backup.made.toLocalTime().date();
        const bool standsForItsDay = !days.contains(day) && days.size() < backupDaysKept;
        days.insert(day);
        if (++routine > newestBackupsKept && !standsForItsDay && backup.path != latest)
            QFile::remove(backup.path);
    }
}

} // namespace

QList<Backup> listBackups(const QString& projectPath)
{
    QList<Backup> backups;
    for (const QFileInfo& file :
         backupFolderOf(projectPath).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString name = file.completeBaseName();
        const QDateTime made = QDateTime::fromString(name.section(u'-', 0, 0), backupTimeFormat);
        if (made.isValid() && file.fileName().endsWith(projectSuffix))
            backups.append(
                {file.filePath(), made,
                 name.endsWith(migrationMark) ? Backup::Reason::Migration : Backup::Reason::Routine});
    }
    return backups;
}

QString lastSoundBackup(const QString& projectPath)
{
    for (const Backup& backup : listBackups(projectPath)) {
        if (ProjectFile::load(backup.path, ProjectFile::Access::Read))
            return backup.path;
    }
    return {};
}

Failure makeBackup(const ProjectFile& project, Backup::Reason reason, const QDateTime& now)
{
    const QDir folder = backupFolderOf(project.path());
    folder.mkpath(".");
    // The project may be private.
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QLatin1String mark = reason == Backup::Reason::Migration ? migrationMark : QLatin1String();
    const QString path = folder.filePath(now.toUTC().toString(backupTimeFormat) + mark + projectSuffix);
    if (Failure failure = project.copyTo(path))
        return failure;
    rotateBackups(project.path(), path);
    return {};
}

void BackupSchedule::beforeChange(const ProjectFile& project)
{
    noteChange();
    if (!m_next.hasExpired())
        return;
    m_next.setRemainingTime(backupInterval);
    if (listBackups(project.path()).value(0).made < QFileInfo(project.path()).lastModified())
        makeBackup(project);
}

void BackupSchedule::beforeClosing(const ProjectFile& project)
{
    if (std::exchange(m_isChanged, false))
        makeBackup(project);
}

} // namespace clockmaker
