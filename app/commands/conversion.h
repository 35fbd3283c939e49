#pragma once

#include "app/commands/invocation.h"

namespace clockmaker {

struct Design;

/// Writes the operand as a project or in the text form, by the ending of `-o`, and reports what stays behind.
/// A project written from a project keeps its games and versions.
ExitStatus runConversion(Invocation& call);

/// Writes a project or the text form, by the ending of `path`. A project keeps its games and versions.
Failure writeDesignTo(const QString& path, const Design& design);

/// Says what the project at `path` holds beyond the `brought` games and versions that were written to it.
QStringList notesOnWhatWasKept(const QString& path, qsizetype brought = 0);

/// Prints that `path` was written, and what it lacks.
void reportWritten(const Invocation& call, const QString& path, const QStringList& notes);

} // namespace clockmaker
