#pragma once

#include "core/compile/compiled_design.h"

namespace clockmaker {

/// A record that breaks one of its sheet's validity rules.
struct Invalidity {
    int table = 0;
    engine::Value record = 0;
    QString message; ///< Names the record, then gives the rule's message.
};

QList<Invalidity> findInvalidRecords(const CompiledDesign& compiled, const engine::State& state,
                                     const QStringList& texts);

} // namespace clockmaker
