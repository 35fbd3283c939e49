#pragma once

#include "core/model/design.h"

#include <QSet>

namespace clockmaker {

/// Every word in a design's rules and texts that might be a name. It may include words that are not. It needs
/// no compiling, so it also works on a fragment of a design.
QSet<QString> namesUsedIn(const Design& design);
QSet<QString> namesUsedIn(const QList<Step>& steps);

} // namespace clockmaker
