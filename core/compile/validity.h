#pragma once

#include "core/compile/compiled_design.h"

namespace clockmaker {

/// A record that breaks one of its sheet's validity rules, or a card that cannot be dealt.
struct InvalidRecord {
    int table = 0;
    engine::Value record = 0;
    QString message; ///< Names the record, then gives the rule's message.
};

QList<InvalidRecord> findInvalidRecords(const CompiledDesign& compiled, const engine::State& state,
                                        const QStringList& texts);

/// The cards whose number of copies cannot be computed in this state, or is too large. Decks are first dealt
/// outside any trail, so play cannot report this as a fault.
QList<InvalidRecord> findUncountableCards(const CompiledDesign& compiled, const engine::State& state);

} // namespace clockmaker
