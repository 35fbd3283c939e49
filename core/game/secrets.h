#pragma once

#include "core/game/position.h"

/// What the player may not know. Position::hides() answers for single values.
namespace clockmaker::game {

/// How many secret answers the program gives in a row before it hands back to him.
inline constexpr int maxSecretAnswers = 2'000;

/// Whether what happens at a site must be kept from him now.
bool isSecret(const Position& position, const SiteInfo& site);

bool isSecret(const Position& position, const engine::Note& note);

/// Whether the pending request is one of chance that the program must answer out of his sight. It is in a
/// secret step, or its dice, its odds or its being made at all depend on a hidden value.
bool asksInSecret(const Position& position);

/// The events that he can report for a trail. In secret they are those of all its flow's secret steps.
QList<int> reportableEvents(const Position& position, engine::TrailId trail);

/// Whether a frame in a secret step waits, or is ready but behind other trails. He cannot tell which.
bool waitsInSecret(const Position& position, const engine::Frame& frame);

/// The same, with nothing for him to report, so that he does not know of it.
bool waitsUnseen(const Position& position, const engine::Frame& frame);

/// Whether a trail that ends at this frame's instruction must seem to wait on; see Position::decoys.
bool leavesDecoy(const Position& position, const engine::Frame& frame);

/// Why a frame has paused, without any hidden value.
QString faultInPlay(const Position& position, const engine::Frame& frame);

} // namespace clockmaker::game
