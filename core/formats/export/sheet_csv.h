#pragma once

#include "core/game/position.h"

namespace clockmaker::campaign {

/// A sheet's current contents in a game, with a line of headings. Hidden values are left out, and no cell can
/// be taken for a formula by a spreadsheet.
QString sheetAsCsv(const game::Position& position, int table);

} // namespace clockmaker::campaign
