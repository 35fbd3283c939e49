#pragma once

#include "core/formats/import/tables/imported_table.h"
#include "core/formats/import/text/dice_words.h"

namespace clockmaker::importing {

/// The dice that the first heading or the title names, or else a guess from the prose above and from the
/// faces. Where the rows or the prose call for a modifier, the rule asks the player for it, as a guess.
RollRule rollFor(const ImportedTable& table, const QList<FaceRanges>& rows, Draft& draft);

} // namespace clockmaker::importing
