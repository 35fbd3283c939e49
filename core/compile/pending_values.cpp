#include "core/compile/pending_values.h"

#include "core/engine/pending.h"

#include <algorithm>

namespace clockmaker {

QList<PendingValue> pendingValues(const CompiledDesign& compiled, const engine::State& state)
{
    QList<PendingValue> values;
    for (const engine::PendingChange& change : state.pending) {
        const engine::DeferredValue& target = compiled.program.deferred[change.deferred];
        if (target.table >= 0 &&
            state.tables[target.table].cell(change.record, engine::RecordTable::Present) == 0)
            continue;
        const engine::Value present = engine::presentValue(compiled.program, state, change);
        const engine::Value coming = engine::landedValue(compiled.program, change, present);
        if (coming != present)
            values.append(
                {&deferredSymbol(compiled.symbols, target), target.table, change.record, present, coming});
    }
    return values;
}

std::optional<engine::Value> comingValue(const CompiledDesign& compiled, const engine::State& state,
                                         const ValueSymbol& symbol, int table, engine::Value record)
{
    const engine::PendingChange* change =
        engine::pendingChange(state, findDeferred(compiled.program, table, symbol.slot), record);
    if (!change)
        return std::nullopt;
    const engine::Value present = engine::presentValue(compiled.program, state, *change);
    const engine::Value coming = engine::landedValue(compiled.program, *change, present);
    return coming == present ? std::nullopt : std::optional(coming);
}

int findDeferred(const engine::Program& program, int table, int slot)
{
    const auto found = std::ranges::find_if(program.deferred, [=](const engine::DeferredValue& value) {
        return value.table == table && value.slot == slot;
    });
    return found == program.deferred.end() ? -1 : static_cast<int>(found - program.deferred.begin());
}

const ValueSymbol& deferredSymbol(const Symbols& symbols, const engine::DeferredValue& value)
{
    return value.table < 0 ? symbols.globals[value.slot]
                           : symbols.tables[value.table].columns[value.slot - engine::RecordTable::FirstOwn];
}

} // namespace clockmaker
