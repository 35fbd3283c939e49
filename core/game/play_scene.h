#pragma once

#include "core/game/game.h"
#include "core/game/offers.h"
#include "core/scene/scene.h"

namespace clockmaker {

/// What the player sees of a game at one moment, and may do next: for Play, the campaign's card and the
/// terminal. Passages are given by their indices in the narrator's story. It is valid until the game changes.
struct PlayScene {
    /// `wanted` is the trail that the player has selected, or zero to follow the game.
    explicit PlayScene(const game::Game& shown, engine::TrailId wanted = {}, bool programPlays = false);

    const game::Game& game;
    const game::Position& position;
    const Design& design;
    const game::Story& story;
    game::Prompt prompt;
    int clock;        ///< The active one.
    bool turnsMatter; ///< As far as the player knows.
    QList<game::Trail> trails;
    engine::TrailId chosen{}; ///< The displayed trail. It may have ended.
    QList<qsizetype> move;    ///< The passages of the last move, without bookkeeping.
    qsizetype asking;         ///< The passage that the pending request belongs to, or -1.
    QList<qsizetype> path;    ///< How the chosen trail came to where it is, oldest first.
    bool isProgramPlaying;
    scene::Scene value;

    /// Returns null if it is not open.
    const game::Trail* trail(engine::TrailId id) const;
    /// The paused trail whose remedies the card offers, or null.
    const game::Trail* paused() const;
};

} // namespace clockmaker
