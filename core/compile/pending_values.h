#pragma once

#include "core/compile/compiled_design.h"

#include <optional>

/// Pending changes, as the player is shown them. Machine::land() lands them.
namespace clockmaker {

struct PendingValue {
    const ValueSymbol* symbol = nullptr; ///< A variable, or a column of `table`.
    int table = -1;
    engine::Value record = engine::none;
    engine::Value present = 0;
    engine::Value coming = 0; ///< Never the same as `present`.
};

/// Every value that landing would change, hidden ones included, apart from those of removed records.
QList<PendingValue> pendingValues(const CompiledDesign& compiled, const engine::State& state);

/// What landing would make of a variable, or of a column of `table`. Nothing if it would stay as it is.
std::optional<engine::Value> comingValue(const CompiledDesign& compiled, const engine::State& state,
                                         const ValueSymbol& symbol, int table = -1,
                                         engine::Value record = engine::none);

/// The index in Program::deferred of a column, or with `table` -1 of a global. -1 if it is not there.
int findDeferred(const engine::Program& program, int table, int slot);

const ValueSymbol& deferredSymbol(const Symbols& symbols, const engine::DeferredValue& value);

} // namespace clockmaker
