#pragma once

#include "core/model/design.h"

#include <QSet>

namespace clockmaker {

/// Every word that the rules and texts of a design might mean as a name. It may hold words that are none,
/// and needs no compiling, so it serves for a fragment of a design too.
QSet<QString> namesUsedIn(const Design& design);
QSet<QString> namesUsedIn(const QList<Step>& steps);

} // namespace clockmaker
