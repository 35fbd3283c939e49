#pragma once

#include "core/odds/experiment.h"

namespace clockmaker::odds {

/// What an Assignment sets.
struct StartingValue {
    enum class Kind { Parameter, Global, Column };

    Kind kind = Kind::Global;
    ValueSymbol
        symbol; ///< For a column, its title names the records, and `initial` is the value of the first.
    int table = -1;
    QList<engine::Value> records{};
};

/// The assignment's value is ignored.
Result<StartingValue> findStartingValue(const Experiment& experiment, const Assignment& assignment);

/// Puts the scenario's starting values and fixed answers into the experiment.
Failure applyStartingValues(Experiment& experiment);

/// What is set, as it is typed: `morale`, `crew.rep` for every record, or `crew(Ann).rep`.
Assignment readAssigned(const Design& design, const QString& typed);

} // namespace clockmaker::odds
