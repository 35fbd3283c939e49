#pragma once

#include "core/formats/import/pasting/cell_block.h"
#include "core/model/design.h"

namespace clockmaker {

/// Pastes cells into a plain sheet, a deck or a sheet of links, and returns what the user should be told.
///
/// `at` counts the table's fields as its grid shows them: the name (of a link, its two spaces), a card's
/// copies, the columns, and the note. Under a header line the cells go by their headings, and the lines by
/// their names. Records, columns and spaces are added as needed. A cell that does not fit its column is kept
/// as written. A record that gets a new name is renamed wherever it is used.
QStringList pasteRecords(Design& design, ItemId table, CellBlock cells, CellPosition at);

} // namespace clockmaker
