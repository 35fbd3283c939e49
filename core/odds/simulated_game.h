#pragma once

#include "core/game/game.h"
#include "core/odds/solver.h"

namespace clockmaker::odds {

/// Run `number` of a seed, played again as a game whose every step can be read and rewound. A forecast's goes
/// on from `from`, the game that it was made of, with the secrets that this run guessed. If it is cancelled,
/// the game stops where it had got to.
Result<game::Game> simulatedGame(const Experiment& experiment, std::uint64_t seed, std::int64_t number,
                                 const game::Game* from = nullptr, const Watch& watch = {});

/// The first run from `first` on that reaches an outcome. Nothing if none does in a few seconds.
std::optional<std::int64_t> findRun(const Experiment& experiment, std::uint64_t seed, const QString& outcome,
                                    std::int64_t first = 1, const Watch& watch = {});

} // namespace clockmaker::odds
