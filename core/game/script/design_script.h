#pragma once

#include "core/engine/program.h"
#include "core/model/ids.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace clockmaker::game {

/// What a game needs of the design as a whole. Lists are in the order of the design's.
struct DesignScript {
    struct Condition {
        bool isGiven = false;                 ///< One that is not given always holds.
        std::optional<engine::Query> query{}; ///< Nothing if it is wrong. It then never holds.
    };

    QList<Condition> clocksRun; ///< For every clock, including a main one that is only implied.
    QList<Condition> actionsAllowed;
    QStringList eventKeys; ///< The letter that reports each event, or empty.
};

/// The words for sending a paused trail on by one of its step's rows.
struct RemedyScript {
    QHash<RowId, QString> rowCaptions;
};

} // namespace clockmaker::game
