#pragma once

#include "app/commands/command.h"

namespace clockmaker {

/// "Usage: clockmaker info FILE [--json]"
QString usageOf(const Command& command);
QString helpOf(const Command& command);
QString generalHelp(const QList<Command>& commands);

/// Indented lines of two columns, the second aligned.
QString twoColumns(const QList<std::pair<QString, QString>>& lines);

} // namespace clockmaker
