#include "core/engine/pending.h"

#include "core/engine/frame_operations.h"

#include <algorithm>
#include <utility>

namespace clockmaker::engine {
namespace {

std::pair<std::int32_t, Value> targetOf(const PendingChange& change)
{
    return {change.deferred, change.record};
}

Value winnerOfClash(DeferredValue::Clash clash, Value earlier, Value later)
{
    switch (clash) {
    case DeferredValue::Clash::Most: return std::max(earlier, later);
    case DeferredValue::Clash::Least: return leastOf(earlier, later);
    case DeferredValue::Clash::Last: break;
    }
    return later;
}

} // namespace

const PendingChange* pendingChange(const State& state, std::int32_t deferred, Value record)
{
    const std::pair target(deferred, record);
    const auto found = std::ranges::lower_bound(state.pending, target, {}, targetOf);
    return found != state.pending.end() && targetOf(*found) == target ? &*found : nullptr;
}

bool putOff(const Program& program, State& state, const PendingChange& change)
{
    const auto known = std::ranges::lower_bound(state.pending, targetOf(change), {}, targetOf);
    if (known == state.pending.end() || targetOf(*known) != targetOf(change)) {
        state.pending.insert(known, change);
    } else if (change.isSet && known->isSet) {
        known->value = winnerOfClash(program.deferred[change.deferred].clash, known->value, change.value);
    } else if (change.isSet) {
        *known = change;
    } else if (!known->isSet) {
        if (!isInRange(known->value + change.value))
            return false;
        known->value += change.value;
    }
    return true;
}

Value presentValue(const Program& program, const State& state, const PendingChange& change)
{
    const DeferredValue& target = program.deferred[change.deferred];
    return target.table < 0 ? state.globals[target.slot]
                            : state.tables[target.table].cell(change.record, target.slot);
}

Value landedValue(const Program& program, const PendingChange& change, Value present)
{
    const DeferredValue& target = program.deferred[change.deferred];
    if ((change.isSet ? change.value : present) == none)
        return none;
    const Value value = change.isSet ? change.value : present + change.value;
    return std::min(std::max(value, target.least), target.most);
}

} // namespace clockmaker::engine
