#pragma once

#include "app/commands/invocation.h"
#include "core/exchange/design_source.h"

namespace clockmaker {

/// The endings of the files that hold a whole design.
QStringList designEndings();

/// Writes the source as a project or in the text form, by the ending of `path`, and reports what stays
/// behind. A project written from a project keeps its games and versions.
ExitStatus writeConverted(const Invocation& call, const DesignSource& source, const QString& path);

} // namespace clockmaker
