#pragma once

#include "core/game/journal/entry.h"
#include "editor/kit/game/inline_form.h"

namespace clockmaker {

class OpenGame;

/// Asks for the name and values of a new record, and adds it to the current game. `suggested` gives values
/// by column id, in place of the columns' own. A column that can be hidden is not shown.
void askForNewRecord(InlineForm& form, OpenGame& game, int table,
                     const QHash<ItemId, engine::Value>& suggested = {});

/// Asks for corrections to a record's name and to those of its values that the player may see.
void askToCorrectRecord(InlineForm& form, OpenGame& game, int table, engine::Value record,
                        const QString& name);

} // namespace clockmaker
