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

/// The report of each event that a trail waits for, in the order of Trail::events.
QList<OfferedMove> eventReports(const Position& position, const Trail& trail);

/// Whether the condition of one of the design's actions holds, in a game that is not over.
bool isActionAllowed(const Position& position, int action);

/// The design's actions whose conditions hold. Each operation is a Start that still lacks its subject and
/// parameters.
QList<OfferedMove> availableActions(const Position& position);

/// A row of the table that is being rolled on.
struct PendingRollRow {
    QString faces;
    QString caption;
    std::optional<double> chance; ///< Unknown if it depends on more dice, a question or a hidden value.
};

struct PendingRollTable {
    struct AppliedModifier {
        QString name;
        engine::Value amount = 0;
    };

    QList<PendingRollRow> rows;
    QList<AppliedModifier> modifiers; ///< Those that are known to change the dice that are asked for.
    engine::Value modifier = 0;       ///< Their sum, if the chances are known.
};

/// Empty unless the pending request is for a Roll step's own dice.
PendingRollTable pendingRollTable(const Position& position);

} // namespace clockmaker::game
