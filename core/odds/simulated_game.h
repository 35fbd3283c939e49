#pragma once

#include "core/game/game.h"
#include "core/odds/solver.h"

namespace clockmaker::odds {

/// Replays run `number` of a seed as a game that can be read and rewound. For a forecast it continues `from`,
/// the game that was forecast, with the secrets that this run guessed. If it is cancelled, the game is
/// returned as far as it got.
Result<game::Game> simulatedGame(const Experiment& experiment, std::uint64_t seed, std::int64_t number,
                                 const game::Game* from = nullptr, const SolverCallbacks& callbacks = {});

/// The first run from `first` on that reaches an outcome. Returns nothing if none does in a few seconds.
std::optional<std::int64_t> findRun(const Experiment& experiment, std::uint64_t seed, const QString& outcome,
                                    std::int64_t first = 1, const SolverCallbacks& callbacks = {});

} // namespace clockmaker::odds
