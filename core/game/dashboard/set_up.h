#pragma once

#include "core/game/dashboard/page_values.h"

namespace clockmaker::campaign {

/// The player's set-up for a new campaign. Its first parties replace the design's own.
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

/// The design's default set-up. `opening` is its position before anything has run.
SetUp setUpOf(const PageValues& opening);

/// The set-up with `count` parties. If the neighbours formed a ring, they still do.
SetUp resized(SetUp setUp, qsizetype count, const PageValues& opening);

/// The changes that turn the opening position into the set-up. A new party gets a copy of the records that
/// belong to the design's first party, and a removed party's records are removed too. A record belongs to the
/// record named in its first column of a record type.
Result<game::Begin> beginningOf(const SetUp& setUp, const PageValues& opening);

} // namespace clockmaker::campaign
