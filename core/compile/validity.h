#pragma once

#include "core/compile/compiled_design.h"

namespace clockmaker {

/// A record that breaks one of its sheet's validity rules, or a card that cannot be dealt.
struct Invalidity {
    int table = 0;
    engine::Value record = 0;
    QString message; ///< Names the record, then gives the rule's message.
};

QList<Invalidity> findInvalidRecords(const CompiledDesign& compiled, const engine::State& state,
                                     const QStringList& texts);

/// The cards whose copies cannot be counted in this state, or are too many. No trail
/// is running when a deck is first dealt, so play has none to pause with the fault.
QList<Invalidity> findUncountableCards(const CompiledDesign& compiled, const engine::State& state);

} // namespace clockmaker
