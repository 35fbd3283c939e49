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

/// Asks for the subject, the records of loops and the parameters that `start` still lacks, and then calls
/// `begin`. If nothing is missing, it calls `begin` at once and returns its result.
Failure completeStart(InlineForm& form, const game::Position& position, const QString& title,
                      const game::Start& start, const std::function<Failure(const game::Start&)>& begin);

} // namespace clockmaker
