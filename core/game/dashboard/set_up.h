#pragma once

#include "core/game/dashboard/reading.h"

namespace clockmaker::campaign {

/// A campaign as the player wants it to begin. Its first parties take the places of the design's own.
struct SetUp {
    static constexpr qsizetype fewestParties = 2;
    static constexpr qsizetype mostParties = 20;
    static constexpr qsizetype mostEnvoys = 9;

    struct Party {
        QString name;
        QString colour;
        bool played = false;
        QString dice; ///< The sides of each envoy's die: "8, 6, 6".
    };

    struct Tie {
        QString level; ///< As it was typed.
        bool neighbours = false;
    };

    QList<Party> parties;
    QMap<std::pair<qsizetype, qsizetype>, Tie> ties; ///< For every two parties, the lower position first.
    QList<game::Amendment> settings;
};

/// The design's own opening. `opening` is its position before anything has run.
SetUp setUpOf(const Reading& opening);

/// With that many parties. If the neighbours made a ring, they make one again.
SetUp resized(SetUp setUp, qsizetype count, const Reading& opening);

/// The changes that turn the opening into the set-up. A new party gets a copy of whatever belongs to the
/// design's first, and one that is left out takes its belongings with it. A record belongs to the record
/// named in its first column that can name one.
Result<game::Begin> beginningOf(const SetUp& setUp, const Reading& opening);

} // namespace clockmaker::campaign
