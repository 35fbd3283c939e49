#pragma once

#include "core/compile/invalid_records.h"

namespace clockmaker {

/// Without the rules that are themselves wrong, which the compiler reports.
QList<ValidityCheck> validityChecksOf(const CompiledDesign& compiled, int table);

/// By the rules of every sheet.
QList<InvalidRecord> findInvalidRecords(const CompiledDesign& compiled, const engine::State& state,
                                        const QStringList& texts);

/// The cards whose number of copies cannot be computed in this state, or is too large. Decks are first dealt
/// outside any trail, so play cannot report this as a fault.
QList<InvalidRecord> findUncountableCards(const CompiledDesign& compiled, const engine::State& state);

} // namespace clockmaker
