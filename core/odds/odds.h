#pragma once

#include "core/compile/symbols.h"
#include "core/model/place.h"

#include <gmpxx.h>

/// How likely each result of a design is, worked out on the engine that plays it.
namespace clockmaker::odds {

struct Interval {
    double low = 0;
    double high = 0;
};

/// A chance or a mean, with its exact value or its interval if known.
struct Figure {
    double value = 0;
    std::optional<mpq_class> exact;   ///< In lowest terms.
    std::optional<Interval> interval; ///< The 95% interval of an estimate.
};

enum class Method {
    Exact,   ///< Every answer followed, in fractions.
    Numeric, ///< The same in floating point, perhaps leaving out the least likely positions.
    Sampled, ///< Simulated.
};

/// Why the odds are not exact, unless a simulation was asked for.
enum class InexactReason { None, TurnByTurn, TooManyPositions, TooManyResults, LongFractions };

struct OutcomeOdds {
    QString tag;
    Figure chance; ///< The chance of reaching it at least once, before any cut-off.
};

/// The chance that what was split is reached at least once for one record.
struct RecordOdds {
    Type type;
    engine::Value record = engine::none; ///< None stands for all those that a run adds.
    Figure chance;
};

struct Share {
    engine::Value value = 0;
    Figure chance;
};

struct TurnSummary {
    double mean = 0;
    Interval middle; ///< From the 10th to the 90th percentile.
};

/// The distribution of a value at the end of a run. Runs that were cut off are not counted.
struct MeasureOdds {
    QList<Share> distribution; ///< By rising value, none first.
    Figure tail;               ///< The chance of the values that the distribution leaves out.
    /// The sum of each value times its chance. Only numbers, and yes or no, have one.
    std::optional<Figure> mean;
    /// The mean among the runs that ended with a value. It is `mean` when all did.
    std::optional<Figure> average;
    /// At the start, and then at the end of each turn; nothing where no run had a number.
    QList<std::optional<TurnSummary>> byTurn;
};

/// The runs that were stopped for one reason.
struct CutOff {
    enum class Reason { TurnLimit, Endless, Fault, Unexplored };

    Reason reason = Reason::TurnLimit;
    Place place;     ///< Where the fault is, if that is the reason.
    QString message; ///< A translated sentence.
    Figure chance;
};

/// The odds assumed for something that the player would decide, as translated text.
struct Assumption {
    QString subject;
    QString odds;
    Name question{}; ///< If it is about one, whose answer can be fixed.
    bool isFixed = false;

    bool operator==(const Assumption&) const = default;
};

struct Odds {
    Method method = Method::Exact;
    InexactReason inexactReason = InexactReason::None;
    std::int64_t runs = 0;     ///< The runs that were simulated.
    std::int64_t runsLeft = 0; ///< The runs still to do, or skipped for lack of time.
    bool isOutOfTime = false;
    std::uint64_t seed = 0;

    QList<OutcomeOdds> outcomes;
    QList<RecordOdds> split;
    QList<MeasureOdds> measures; ///< One for each of Experiment::measuredValues.
    /// The chance of reaching each step and row at least once, if asked for. Those never reached are left
    /// out.
    QHash<StepId, double> steps;
    QHash<RowId, double> rows;

    Figure unresolved; ///< The chance of all the cut-offs together.
    QList<CutOff> cutOffs;
    QList<Assumption> assumptions;
};

} // namespace clockmaker::odds
