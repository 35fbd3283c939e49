#pragma once

#include "core/game/game.h"
#include "core/game/trails.h"

namespace clockmaker {

/// What the parts of Play show of a game at one moment, worked out once for all of them. Passages are given
/// by their positions in the narrator's story. It lasts until the game changes.
struct Scene {
    /// `wanted` is the trail that the player has picked out, or zero to follow the game.
    Scene(const game::Game& shown, engine::TrailId wanted);

    const game::Game& game;
    const game::Position& position;
    const game::Story& story;
    QList<game::Trail> trails;
    engine::TrailId chosen{}; ///< The trail on show. It may have ended.
    QList<qsizetype> move;    ///< What the last move told, without its bookkeeping.
    qsizetype asking = -1;    ///< The passage that the request in hand belongs to.
    QList<qsizetype> path;    ///< How the chosen trail came to where it is, oldest first.
    QStringList eventKeys;    ///< The letter for each event of the design, or empty.

    /// Null if it is not open.
    const game::Trail* trail(engine::TrailId id) const;
    /// The trail that an event's key reports it for: the chosen one if it waits for it, or else the oldest.
    const game::Trail* trailAwaiting(int event) const;
    /// The paused trail whose ways on the card offers, or null.
    const game::Trail* paused() const;
};

} // namespace clockmaker
