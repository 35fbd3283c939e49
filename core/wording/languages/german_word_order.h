#pragma once

#include <QString>

namespace clockmaker::grammar {

/// A German statement as a subordinate clause: "Moral ist 3" gives "Moral 3 ist". Empty unless it is one or
/// two plain clauses whose verbs are known.
QString withVerbLast(const QString& statement);

} // namespace clockmaker::grammar
