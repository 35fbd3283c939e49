#pragma once

#include "core/game/play_scene.h"

/// Each function makes one part of a scene.
namespace clockmaker::game {

scene::Prompt promptFor(const PlayScene& moment);
scene::Card cardFor(const PlayScene& moment, const scene::Prompt& prompt);
scene::Route routeFor(const PlayScene& moment);
/// Nothing unless dice are asked for.
std::optional<scene::DiceCall> diceCallFor(const PlayScene& moment);
scene::Progress progressFor(const PlayScene& moment);
scene::Pieces piecesFor(const PlayScene& moment);

// Parts of the progress that the prompt also offers.
scene::Offer nextTurnOffer(const PlayScene& moment);
std::vector<scene::Offer> actionOffers(const Position& position);
std::vector<scene::EventKey> eventKeysFor(const PlayScene& moment);

/// Adds what is the same for every kind of prompt.
void completePrompt(scene::Prompt& prompt);

/// Sets what goes on when nothing is asked: the next turn, a lone action, the same flow again or a new game.
void offerWayOn(scene::Prompt& prompt, const PlayScene& moment);

} // namespace clockmaker::game
