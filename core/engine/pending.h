#pragma once

#include "core/engine/program.h"

/// Changes that were put off with `later`. Each names its value by its index in Program::deferred.
namespace clockmaker::engine {

/// The change that is pending for a value, or null. `record` is none for a global.
const PendingChange* pendingChange(const State& state, std::int32_t deferred, Value record);

/// Combines it with what is already pending for its value. False, with nothing changed, if a sum overflows.
bool putOff(const Program& program, State& state, const PendingChange& change);

/// The value that a change is for, as it is until the change lands.
Value presentValue(const Program& program, const State& state, const PendingChange& change);

/// What `present` becomes when the change lands.
Value landedValue(const Program& program, const PendingChange& change, Value present);

} // namespace clockmaker::engine
