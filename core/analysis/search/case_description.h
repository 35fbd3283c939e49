#pragma once

#include "core/analysis/search/moves.h"

/// Describes how play reached an engine fault or a silent fault.
namespace clockmaker::search {

/// The values, answers and choices among `moves`, as a translated clause: "Wounded is yes and “Enemy near” is
/// answered no". Empty when all the moves were random. `state` gives the names of records.
QString describeCase(const CompiledDesign& compiled, const engine::State& state,
                     const std::vector<Move>& moves);

/// A frame at the instruction that failed. `address` is in the design's own program, or -1 if no single
/// instruction is to blame.
struct FaultContext {
    const engine::State& state;
    const engine::Frame& frame;
    engine::Address address = 0;
};

/// As describeCase(), with the turn, the actions taken, and the values and dice of the step.
QString describeCaseInPlay(const CompiledDesign& compiled, const PlayOutline& play,
                           const FaultContext& context, const std::vector<Move>& moves);

/// The last steps and rows of `flow` among `passed`: "1b → 3". Empty if there is only one.
QString pathThrough(const CompiledDesign& compiled, FlowId flow, const std::vector<engine::Site>& passed);

/// The designer's name for the cause of the fault: the value that is none, the deck, the dice, the sheet, or
/// what a look-up lacks. May be empty.
QString culpritOf(const CompiledDesign& compiled, const FaultContext& context);

/// The look-up that lacks a value if the instruction at `address` is reached, or else zero.
ItemId lookupAt(const CompiledDesign& compiled, engine::Address address);

/// With a true minus sign.
QString numberText(std::int64_t number);

} // namespace clockmaker::search
