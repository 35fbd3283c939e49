#pragma once

#include "core/game/journal/entry.h"
#include "core/game/trails.h"

namespace clockmaker::game {

/// Something that the player may choose to do.
struct OfferedMove {
    QString label;
    GameOperation operation;
};

/// The choices for a paused trail: enter its step again, run one of that step's rows, or close the trail.
QList<OfferedMove> faultRemedies(const Position& position, const Trail& trail);

/// Whether the condition of one of the design's actions holds, in a game that is not over.
bool isActionAllowed(const Position& position, int action);

} // namespace clockmaker::game
