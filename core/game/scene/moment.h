#pragma once

#include "core/game/game.h"
#include "core/game/offers.h"

namespace clockmaker::game {

/// What the parts of a scene are built from. Passages are given by their indices in the narrator's story. It
/// is valid until the game changes.
struct Moment {
    Moment(const Game& shown, engine::TrailId wanted, bool programPlays);

    const Game& game;
    const Position& position;
    const Design& design;
    const Story& story;
    Prompt prompt;
    int clock;        ///< The active one.
    bool turnsMatter; ///< As far as the player knows.
    QList<Trail> trails;
    engine::TrailId chosen{}; ///< The displayed trail. It may have ended.
    QList<qsizetype> move;    ///< The passages of the last move, without bookkeeping.
    qsizetype asking;         ///< The passage that the pending request belongs to, or -1.
    QList<qsizetype> path;    ///< How the chosen trail came to where it is, oldest first.
    bool isProgramPlaying;

    /// Returns null if it is not open.
    const Trail* trail(engine::TrailId id) const;
    /// The paused trail whose remedies the card offers, or null.
    const Trail* paused() const;
};

} // namespace clockmaker::game
