#pragma once

#include "core/game/scene/moment.h"
#include "core/scene/scene.h"

/// Each function makes one part of a scene.
namespace clockmaker::game {

scene::Prompt promptFor(const Moment& moment);
scene::Card cardFor(const Moment& moment, const scene::Prompt& prompt);
scene::Route routeFor(const Moment& moment);
/// Nothing unless dice are asked for.
std::optional<scene::DiceCall> diceCallFor(const Moment& moment);
scene::Progress progressFor(const Moment& moment);
scene::Pieces piecesFor(const Moment& moment);

// Parts of the progress that the prompt also offers.
scene::Offer nextTurnOffer(const Moment& moment);
std::vector<scene::Offer> actionOffers(const Position& position);
std::vector<scene::EventKey> eventKeysFor(const Moment& moment);

/// Adds what is the same for every kind of prompt.
void completePrompt(scene::Prompt& prompt);

/// Sets what goes on when nothing is asked: the next turn, a lone action, the same flow again or a new game.
void offerWayOn(scene::Prompt& prompt, const Moment& moment);

} // namespace clockmaker::game
