#pragma once

#include "core/game/journal/entry.h"
#include "core/game/position.h"

namespace clockmaker::game {

/// Applies all the amendments, or none. Refuses a value out of range, a name that is taken, the removal of a
/// record that others refer to, and a change that breaks a validity rule. Returns a description of each
/// change, without revealing hidden values.
Result<QStringList> amend(Position& position, const QList<Amendment>& amendments);

/// "Enemy reserve 2 → 1", or with a record's name first.
QString describeChange(const QString& record, const QString& title, const QString& before,
                       const QString& after);

/// The same for a variable or a column of `table`, with a yes or no in words: "Dirk: now wounded".
QString describeChange(const Position& position, const QString& record, int table, const ValueSymbol& symbol,
                       engine::Value before, engine::Value after);

} // namespace clockmaker::game
