#pragma once

#include "core/formats/import/tables/table.h"

/// A bot's orders, tried from the top: "Is an enemy in range? Fire."
namespace clockmaker::importing {

/// Whether most rows test something and then say what to do, and nothing speaks of dice.
bool isPriorityList(const Table& table);

/// Adds a flow with a Check, which asks each row's question in turn.
void addPriorityList(const Table& table, Draft& draft);

} // namespace clockmaker::importing
