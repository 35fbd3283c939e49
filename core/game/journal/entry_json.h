#pragma once

#include "core/game/journal/entry.h"

#include <QByteArray>

namespace clockmaker::game {

/// One line of JSON. Its keys are part of the project format. Equal entries give equal bytes.
QByteArray writeEntry(const Entry& entry);

/// Returns nothing if the body is damaged, or has an operation that this version does not know.
std::optional<Entry> readEntry(const QByteArray& body);

} // namespace clockmaker::game
