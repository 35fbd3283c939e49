#pragma once

#include "core/game/dashboard/page_values.h"

#include <QPoint>

namespace clockmaker::campaign {

/// The levels that a pair can have, from closest to worst.
struct LevelScale {
    Value least = 1;
    Value most = 1;
    QStringList names; ///< Starting at `least`. May be incomplete.

    QString nameOf(Value level) const { return level == none ? QString() : names.value(level - least); }
    /// "6 At war"
    QString describe(Value level) const;
    /// The level's position on a scale from 0 to 5, which decides how it is drawn.
    int grade(Value level) const;
};

LevelScale levelScaleOf(const PageValues& pageValues);

/// The parties, and the relation between each two.
struct Relations {
    static constexpr int mapExtent = 1000;
    static constexpr qsizetype mostParties = 60;

    struct Party {
        Value record = none;
        QString name;
        QString colour;
        bool played = false;
        std::optional<QPoint> spot; ///< On the map, if it has been moved there.
        PageValues::Words caption;
    };

    /// A relation, from the first party's side.
    struct Tie {
        Value record = none;
        Value level = none;
        Value before = none; ///< The level at the start of the turn.
        Value coming = none; ///< The level after the pending changes take effect.
        bool neighbours = false;
        bool exposed = false;
        bool supported = false;
    };

    LevelScale scale;
    QList<Party> parties; ///< No more than mostParties.
    QList<Tie> ties;

    /// By their positions in `parties`.
    const Tie& tie(qsizetype first, qsizetype second) const
    {
        return ties[(first * parties.size()) + second];
    }
    /// A few plain sentences on how two parties stand.
    QString describe(qsizetype first, qsizetype second) const;
};

/// `before` is the end of the previous turn, or null.
Relations relationsOf(const PageValues& now, const PageValues* before);

} // namespace clockmaker::campaign
