#pragma once

#include "core/model/design.h"

/// Edits of a map. `links` is a sheet of links; its spaces are the records of the sheet that it is of.
namespace clockmaker {

/// Adds a sheet of links with this title and a sheet for its spaces. Returns the former.
ItemId addMap(Design& design, const QString& title);

/// Null unless `links` is of a plain sheet.
const Sheet* spacesOf(const Design& design, const Sheet& links);

/// Stores the position of every space that is only shown at one, so that an edit does not rearrange them.
void pinSpaces(Design& design, ItemId links);

/// The space gets a numbered name.
ItemId addSpace(Design& design, ItemId links, QPoint position);
void moveSpace(Design& design, ItemId links, ItemId space, QPoint position);

/// The link between two spaces, which is added if need be, as are the spaces. Zero unless the names differ.
ItemId linkSpaces(Design& design, ItemId links, const QString& first, const QString& second);

/// The sheets of links and of pairs that can name this record.
QList<ItemId> sheetsPairing(const Design& design, ItemId record);
/// Removes a record of a sheet, together with its links and pairs in every sheet.
void removeWithPairs(Design& design, ItemId record);
/// The same for a link or a space of a map, whose other spaces stay where they are.
void removeFromMap(Design& design, ItemId links, ItemId part);

/// An empty name removes it.
void setMapPicture(Design& design, ItemId links, const Name& picture);

} // namespace clockmaker
