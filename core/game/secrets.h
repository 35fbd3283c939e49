#pragma once

#include "core/game/position.h"

/// What the player may not know. Position::hides() answers for single values.
namespace clockmaker::game {

/// The most secret answers that the program gives in a row before it returns control to the player.
inline constexpr int maxSecretAnswers = 2'000;

/// Whether what happens at a site must currently be hidden from the player.
bool isSecret(const Position& position, const SiteInfo& site);

bool isSecret(const Position& position, const engine::Note& note);

/// Whether the pending request is a random one that the program must answer secretly: it is in a secret step,
/// or its dice, its odds or whether it is made at all depend on a hidden value.
bool asksInSecret(const Position& position);

/// The events that the player can report for a trail. In a secret step, those of all the flow's secret steps.
QList<int> reportableEvents(const Position& position, engine::TrailId trail);

/// Whether a frame in a secret step is waiting or queued behind other trails. The player cannot tell which.
bool waitsInSecret(const Position& position, const engine::Frame& frame);

/// Whether a frame is in a secret step of a flow whose secret steps have events to report. Its trail must
/// appear to wait even if it ends there; see Position::decoys. In any other secret step, it waits unseen.
bool mayAwaitSecretEvent(const Position& position, const engine::Frame& frame);

/// Why a frame has paused, without any hidden value.
QString faultInPlay(const Position& position, const engine::Frame& frame);

} // namespace clockmaker::game
