#pragma once

#include "app/commands/invocation.h"

namespace clockmaker {

struct Design;

/// Writes the operand as a project or in the text form, as the extension of `-o` says, and reports what is
/// left out. A project written from a project keeps its games and versions.
ExitStatus runConversion(Invocation& call);

/// Writes a project or the text form, by the extension of `path`. A project keeps its games and versions.
Failure writeDesignTo(const QString& path, const Design& design);

/// Describes the games and versions that the project at `path` already had, besides the `brought` new ones.
QStringList notesOnWhatWasKept(const QString& path, qsizetype brought = 0);

/// Prints that `path` was written, and what it lacks.
void reportWritten(const Invocation& call, const QString& path, const QStringList& notes);

} // namespace clockmaker
