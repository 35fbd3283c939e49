#pragma once

#include "core/compile/lowering/emitter.h"

/// The variables and columns whose changes can be pending.
namespace clockmaker::lowering {

/// The value's index in Program::deferred, where it is added if it is new. -1 for anything but a declared
/// variable or column.
int deferredIndexOf(Compilation& compilation, const Storage& storage);

/// Gives each its condition for being hidden. Call it once the secrets are known.
void finishDeferredValues(CompiledDesign& compiled);

} // namespace clockmaker::lowering
