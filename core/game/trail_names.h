#pragma once

#include "core/game/position.h"

namespace clockmaker::game {

/// The trail's name, or for one that has never needed a name, that of its record or its flow. Empty if it is
/// not open.
QString trailName(const Position& position, engine::TrailId trail);
/// The same for the trail of this frame.
QString trailName(const Position& position, const engine::Frame& frame);

/// Gives a trail the player's own name, which it then keeps. Returns that, with a number after it if he has
/// already given it to another.
QString renameTrail(Position& position, engine::TrailId trail, const QString& name);

/// Names trails after their records, or else after what they are doing now, so that no two are alike. A trail
/// is first named when it waits, or when it could be taken for another. Those that have ended are forgotten.
/// The frames, from Narrator::takeDecoys(), join the position's decoys and are named with them.
void nameTrails(Position& position, const std::vector<engine::Frame>& newDecoys);

} // namespace clockmaker::game
