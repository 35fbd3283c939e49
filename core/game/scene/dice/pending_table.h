#pragma once

#include "core/game/position.h"
#include "core/game/script/dice_script.h"

namespace clockmaker::game {

/// What the player may know of the Roll step whose own dice are asked for.
struct PendingTable {
    struct Modifiers {
        QList<std::pair<QString, engine::Value>> applied; ///< Those that are known to count, by name.
        std::optional<engine::Value> sum;                 ///< Nothing if any is unknown.
    };

    const Step& step;
    const RollRule& rule;
    const TableScript& script;
    std::size_t side = 0; ///< Whose dice are asked for.
    std::optional<qsizetype> column{};
    QList<qsizetype> rows{}; ///< Those that have faces in that column.
    FaceValues values{};     ///< Those of the script's that are known.
    std::array<Modifiers, 2> modifiers{};
    std::optional<engine::Value> firstTotal{}; ///< With its modifiers, once the second side is throwing.
};

/// The pending request must be for dice or a chance, and no secret. Nothing unless they are a Roll step's
/// own.
std::optional<PendingTable> pendingTableOf(const Position& position);

} // namespace clockmaker::game
