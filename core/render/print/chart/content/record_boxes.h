#pragma once

#include "core/render/print/chart/content/box_list.h"

namespace clockmaker::print {

/// Adds a grid for each small sheet or deck, with those of its `used` columns that the boxes so far speak of,
/// as they are when a game begins. Returns the titles of those that are too large for that.
QStringList addRecordBoxes(BoxList& boxes, const QHash<ItemId, int>& used);

} // namespace clockmaker::print
