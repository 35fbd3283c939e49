#pragma once

#include "core/game/position.h"

/// The loops that a frame is in, as its code shows them, and the upkeep of Position::passCounts.
namespace clockmaker::game {

/// A loop whose pass a frame is waiting for.
struct RunningLoop {
    bool isCounted = false; ///< It counts its passes off. Otherwise it takes the frame's candidates in turn.
    engine::Address head = 0;
    int slot = 0;             ///< Holds the number of passes left, or the position of the candidate.
    std::uint32_t finder = 0; ///< See engine::Instruction. Zero for an Each that chooses each record.
};

/// The innermost first. There are two if an effect is repeated for each record.
std::vector<RunningLoop> loopsOfCaller(const engine::Program& program, const engine::Frame& caller);

/// Of the counted loop that a frame is in. Nothing before its first pass.
std::optional<PassCount> passCountOf(const Position& position, const engine::Frame& frame);

/// Call it when a frame begins to wait for a call or a pass.
void countPass(Position& position, const engine::Frame& caller);

/// Call it when a trail enters a step or ends, since its innermost frame is then in no loop.
void forgetPassCounts(Position& position, engine::TrailId trail);

/// For a snapshot that has no counts: the length of any loop that is under way is unknown.
void markPassCountsUnknown(Position& position);

} // namespace clockmaker::game
