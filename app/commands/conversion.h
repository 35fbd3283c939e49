#pragma once

#include "app/commands/invocation.h"

namespace clockmaker {

struct Design;

/// The extensions of a project and of the text form.
inline const QStringList designEndings{"clockmaker", "yaml", "yml"};

/// Writes the operand as a project or in the text form, as the extension of `path` says, and reports what is
/// left out. A project written from a project keeps its games and versions.
ExitStatus convert(const Invocation& call, const QString& path);

/// Writes a project or the text form, by the extension of `path`. A project keeps its games and versions.
Failure writeDesignTo(const QString& path, const Design& design);

/// Describes the games and versions that the project at `path` already had, besides the `brought` new ones.
QStringList notesOnWhatWasKept(const QString& path, qsizetype brought = 0);

/// Prints that `path` was written, and what it lacks.
void reportWritten(const Invocation& call, const QString& path, const QStringList& notes);

} // namespace clockmaker
