#pragma once

#include <QStringList>

namespace clockmaker {

/// Absolute and without links, so that one file has one path. The file need not exist.
QString resolvedPath(const QString& path);

/// A folder of this name in the user's data folder for Clockmaker. It may not exist yet.
QString userFolder(const QString& name);

/// An unused path in the user's data folder, for a project that has not been saved anywhere else.
QString newUnnamedProjectPath(const QString& title);
bool isUnnamedProject(const QString& path);
/// The last changed comes first.
QStringList unnamedProjects();

} // namespace clockmaker
