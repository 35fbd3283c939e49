#pragma once

#include <QStringList>

class QWidget;

/// The questions that the window asks about files. Each is modal. An empty path means that the user
/// cancelled.
namespace clockmaker {

class OpenProject;

namespace exporting {
struct FormatInfo;
}

QString askProjectToOpen(QWidget* parent);
QStringList askFilesToImport(QWidget* parent);
/// Lists a project's backups, and returns the path of the one chosen.
QString askBackupToOpen(QWidget* parent, const QString& projectPath);

/// These ask where, write, and tell the user how it went. They return whether the file was written.
bool saveProjectAs(QWidget* parent, OpenProject& project);
bool saveProjectCopy(QWidget* parent, OpenProject& project);
bool exportProjectText(QWidget* parent, OpenProject& project);
/// It also says what the format could not hold.
bool exportProjectAs(QWidget* parent, OpenProject& project, const exporting::FormatInfo& format);

/// Waits for the project to be saved. If it cannot be, the user may save a copy, give his changes up, or
/// stay.
bool mayCloseProject(QWidget* parent, OpenProject& project);

} // namespace clockmaker
