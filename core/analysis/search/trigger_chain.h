#pragma once

#include "core/analysis/search/search_positions.h"

/// Tells triggers that fire each other for ever from those that luck has kept going for long.
namespace clockmaker::search {

/// The triggers that keep firing in the calls that lead to a frame, in the design's order.
QList<int> repeatingTriggers(const CompiledDesign& compiled, const engine::State& state,
                             const engine::Frame& frame);

/// For triggers that have fired too often after the move `last` from the position `parent`: whether they do
/// so in each of several random runs from where they began.
bool wereTriggersBoundToGoOn(const ProbedProgram& probed, Moves& moves, const SearchPositions& positions,
                             int parent, const std::optional<Move>& last);

} // namespace clockmaker::search
