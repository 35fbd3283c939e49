#pragma once

#include "app/commands/invocation.h"

namespace clockmaker {

/// Writes the operand as a project or in the text form, by the ending of `-o`, and reports what stays behind.
/// A project written from a project keeps its games and versions.
ExitStatus runConversion(Invocation& call);

} // namespace clockmaker
