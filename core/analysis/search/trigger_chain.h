#pragma once

#include "core/analysis/search/moves.h"

/// Tells triggers that fire each other for ever from those that luck has kept going for long.
namespace clockmaker::search {

/// The triggers that keep firing in the calls that lead to a frame, in the design's order.
QList<int> repeatingTriggers(const CompiledDesign& compiled, const engine::State& state,
                             const engine::Frame& frame);

/// Whether some frame is waiting for a trigger's flow.
bool isFiringTrigger(const engine::Program& program, const engine::State& state);

/// Whether each of several random runs from this state ends with too many triggers firing.
bool triggersNeverStop(const ProbedProgram& probed, Moves& moves, const engine::State& state);

} // namespace clockmaker::search
