#pragma once

#include <QStringList>

class QWidget;

/// The window's modal file dialogs. An empty path means that the user cancelled.
namespace clockmaker {

class OpenProject;

namespace exporting {
struct FormatInfo;
}

QString askProjectToOpen(QWidget* parent);
QStringList askFilesToImport(QWidget* parent);
/// Lists a project's backups, and returns the path of the one chosen.
QString askBackupToOpen(QWidget* parent, const QString& projectPath);

/// These ask for a path, write the file, and report the result.
void saveProjectAs(QWidget* parent, OpenProject& project);
/// Returns whether it was written.
bool saveProjectCopy(QWidget* parent, OpenProject& project);
void exportProjectText(QWidget* parent, OpenProject& project);
/// Also reports what the format could not hold.
void exportProjectAs(QWidget* parent, OpenProject& project, const exporting::FormatInfo& format);

/// Waits for the project to be saved. If that fails, the user may save a copy, discard changes, or cancel.
bool mayCloseProject(QWidget* parent, OpenProject& project);

} // namespace clockmaker
