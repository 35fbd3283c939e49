#pragma once

#include "core/game/game.h"

namespace clockmaker::odds {

/// A starting value that the player has not seen. All its possible values are equally likely.
struct HiddenStart {
    ValueSymbol symbol;
    game::SetTo target; ///< Without its value.
    engine::Value least = 0;
    engine::Value most = 0;
};

/// The starting values still hidden. One that starts blank, for the rules to fill in, is no secret and is
/// left out. Fails if one has no range to guess from. The journal must be one that observationsOf() accepts.
Result<QList<HiddenStart>> hiddenStartsOf(const game::Game& game);

/// The game's first entry with the first of `guesses` in place of the real values.
game::Entry guessedBeginning(const game::Game& game, const QList<HiddenStart>& starts,
                             std::span<const engine::Value> guesses);

} // namespace clockmaker::odds
