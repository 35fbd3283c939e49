#pragma once

#include "core/formats/import/draft.h"

namespace clockmaker::importing {

bool isJson(const QString& text);

/// Adds a flow for each roll table of Foundry VTT, versions 9 to 13: one table, a list of them, a
/// compendium's export, or a pack with a table on each line.
Failure readRollTables(const QString& text, Draft& draft);

} // namespace clockmaker::importing
