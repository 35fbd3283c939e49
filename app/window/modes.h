#pragma once

#include <QObject>

namespace clockmaker {

class Mode;
class OpenProject;

/// Creates and connects a project's modes, in the order of the rail. Objects that they share become children
/// of `keeper`, which must outlive them.
QList<Mode*> createModes(OpenProject& project, QObject& keeper);

/// The manual page for the mode with this key, or the contents page for any other key.
QString manualPageOf(const QString& modeKey);

} // namespace clockmaker
