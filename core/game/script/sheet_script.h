#pragma once

#include "core/compile/invalid_records.h"

#include <optional>
#include <vector>

namespace clockmaker::game {

/// Where the spaces of a map lie, and which of them its links join.
struct MapScript {
    struct Point {
        double x = 0;
        double y = 0;
    };

    std::vector<Point> spaces;              ///< For the records that the game begins with.
    Point pitch;                            ///< The usual distance between neighbours.
    std::vector<std::pair<int, int>> links; ///< Records of the sheet of spaces.
};

/// For a sheet or a deck.
struct SheetScript {
    /// A yes/no or a number that puts its record out of the game.
    struct OutColumn {
        int column = 0;
        bool whenYes = false; ///< Otherwise when it is no, or not above zero.
    };

    QList<ValidityCheck> checks;
    /// The designer's condition, which takes a record. It has no value while it reads a hidden one.
    std::optional<engine::Query> outWhen;
    std::vector<OutColumn> outColumns; ///< Inferred, where there is no such condition. Any one is enough.
    QList<int> decidingColumns;        ///< Those that either of the two reads.
    /// The rules only look things up in it: they change nothing there, and neither rank nor act for its
    /// records.
    bool isReference = false;
    MapScript map; ///< For a sheet of links.
};

} // namespace clockmaker::game
