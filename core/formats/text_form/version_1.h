#pragma once

#include "core/model/design.h"

namespace clockmaker {

/// Rewrites a design of version 1, from a text or a project, so that it means what it did: its `d6!` is now
/// `d6!!`. Returns whether anything changed.
bool upgradeFromVersion1(Design& design);

} // namespace clockmaker
