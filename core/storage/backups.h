#pragma once

#include "core/base/result.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QList>

namespace clockmaker {

class ProjectFile;

/// An earlier copy of a project, itself a complete project. Backups are kept in the user's data folder, under
/// the project's path, so they outlive the project's folder and can be found for an unreadable file.
struct Backup {
    enum class Reason { Routine, Migration };

    QString path;
    QDateTime made;
    Reason reason = Reason::Routine;
};

/// The newest comes first.
QList<Backup> listBackups(const QString& projectPath);

/// The path of the newest backup whose design can be read, or empty.
QString lastSoundBackup(const QString& projectPath);

/// Afterwards keeps the five newest routine backups, the last of each of ten days, and all migration backups.
Failure makeBackup(const ProjectFile& project, Backup::Reason reason = Backup::Reason::Routine,
                   const QDateTime& now = QDateTime::currentDateTimeUtc());

/// Backs a project up while it is worked on: before the first change, every ten minutes, and at the end.
/// A backup that cannot be made does not keep the work itself from being saved.
class BackupSchedule {
public:
    void beforeChange(const ProjectFile& project);
    /// Records that the project has changes that are in no backup.
    void noteChange() { m_isChanged = true; }
    void beforeClosing(const ProjectFile& project);

private:
    QDeadlineTimer m_next;
    bool m_isChanged = false;
};

} // namespace clockmaker
