#pragma once

#include "core/base/result.h"

#include <QDateTime>
#include <QList>

namespace clockmaker {

struct RecentProject {
    QString path;
    QString title;
    QDateTime changed;
    bool isNamed = true;    ///< False while it lives in the user's data folder.
    bool isMissing = false; ///< Only its backups are left, and `changed` is when the last was made.
};

/// The recently opened projects that still exist or have backups, and every unnamed project, since those can
/// be found no other way. The last changed comes first.
QList<RecentProject> recentProjects();

void rememberProject(const QString& path, const QString& title);
/// Takes a named project off the list, and leaves its file alone.
void forgetProject(const QString& path);
/// Moves a project to the desktop's wastebasket, unless a window has it open.
Failure discardProject(const QString& path);

} // namespace clockmaker
