#pragma once

#include "core/model/design.h"

namespace clockmaker {

/// Adds the parts of `added` to `host` as its own, with new ids. A flow whose name is taken gets another;
/// data with a namesake in the host gives way to it. The host keeps its opening, and one with nothing in it
/// is replaced. Returns the first of the added flows, if there is one.
FlowId mergeDesign(Design& host, Design added);

/// The names of the data of `added` that would give way to the host's.
QStringList namesakes(const Design& host, const Design& added);

} // namespace clockmaker
