#pragma once

#include "core/game/game.h"
#include "core/game/trails.h"

namespace clockmaker {

/// What Play shows of a game at one moment, computed once for all its panels. Passages are given by their
/// indices in the narrator's story. It is valid until the game changes.
struct PlayScene {
    /// `wanted` is the trail that the player has selected, or zero to follow the game.
    PlayScene(const game::Game& shown, engine::TrailId wanted);

    const game::Game& game;
    const game::Position& position;
    const game::Story& story;
    QList<game::Trail> trails;
    engine::TrailId chosen{}; ///< The displayed trail. It may have ended.
    QList<qsizetype> move;    ///< The passages of the last move, without bookkeeping.
    qsizetype asking = -1;    ///< The passage that the pending request belongs to.
    QList<qsizetype> path;    ///< How the chosen trail came to where it is, oldest first.
    QStringList eventKeys;    ///< The letter for each event of the design, or empty.

    /// Returns null if it is not open.
    const game::Trail* trail(engine::TrailId id) const;
    /// The trail that an event's key reports it for: the chosen one if it waits for it, or else the oldest.
    const game::Trail* trailAwaiting(int event) const;
    /// The paused trail whose remedies the card offers, or null.
    const game::Trail* paused() const;
};

} // namespace clockmaker
