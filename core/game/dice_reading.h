#pragma once

#include "core/base/result.h"
#include "core/scene/prompt.h"

#include <QList>

/// The player's own dice, as he reads them off the table.
namespace clockmaker::game {

/// How to type one die: "1 to 10; a 0 counts as ten".
QString dieHint(const dice::Term& term);

/// "A D6 has no 7."
QString noSuchFace(const dice::Term& term, const QString& typed);
/// "2D6 cannot come to 13."
QString noSuchTotal(const dice::Term& term, const QString& typed);

/// The totals that may be given in place of the dice. Nothing for a lone die, where the rules read more than
/// the total, and where the totals have gaps.
std::optional<scene::Prompt::Totals> totalsOf(const dice::Term& term);

/// The face meant by a number read off one real die of the term.
Result<std::int64_t> readFace(const dice::Term& term, std::int64_t typed);

/// All the dice of a term from one line: "3 5", "3,5" or "35".
Result<QList<std::int64_t>> readDice(const dice::Term& term, const QString& line);

} // namespace clockmaker::game
