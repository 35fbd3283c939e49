#pragma once

#include "core/odds/solver.h"

namespace clockmaker::odds {

/// Tries the values of one parameter, setting, variable or column against one result.
struct Sweep {
    Name vary;
    /// The range for a number. A missing end comes from its declared range, or is chosen near its value.
    std::optional<std::int64_t> from;
    std::optional<std::int64_t> to;
    QString outcome; ///< The outcome whose chance is the result. If empty, the first measure's average.
    std::optional<double> target; ///< The result that is wanted; a chance is from 0 to 1.
    Name sheet{};                 ///< If `vary` is one of its columns.
    Literal record{};             ///< Whose column. Empty is every record's.
};

struct SweepPoint {
    engine::Value value = 0;
    QString label;
    Figure result;
};

struct SweepOdds {
    ValueSymbol varied;
    QList<SweepPoint> points; ///< By rising value.
    qsizetype pointsLeft = 0;
    qsizetype nearest = -1;   ///< The point that comes nearest to the target, if there is one.
    bool meetsTarget = false; ///< Whether the results lie on both sides of it, or on it.
    Odds roughest;            ///< The odds at the point with the least exact method, then the most cut-offs.
};

/// A wide range is tried at even intervals, and then narrowed to whole numbers where it crosses the target.
/// `progressed` is called after each point. If it is cancelled, it returns the points found so far.
Result<SweepOdds> sweep(const Experiment& base, const Sweep& plan, Effort effort = {},
                        const std::function<bool()>& isCancelled = {},
                        const std::function<void(const SweepOdds&)>& progressed = {});

} // namespace clockmaker::odds
