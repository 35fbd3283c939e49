#pragma once

#include "core/render/print/chart/content/box_list.h"

namespace clockmaker::print {

/// Adds the look-ups, records and maps that the printed rules read, and a note on how to set up. `used` has
/// the parts that those rules name, each with the frame of the first that does.
void addReferenceBoxes(BoxList& boxes, const QHash<ItemId, int>& used);

} // namespace clockmaker::print
