#pragma once

#include "core/model/design.h"

namespace clockmaker {

/// Adds the parts of `added` to `host`, with new ids. A flow whose name is taken is renamed; data whose name
/// is taken is dropped in favour of the host's. The host keeps its opening flow, and an empty host is
/// replaced. Returns the first added flow, if there is one.
FlowId mergeDesign(Design& host, Design added);

/// The names of the data in `added` that would be dropped because the host has the same names.
QStringList namesakes(const Design& host, const Design& added);

} // namespace clockmaker
