#pragma once

#include "core/compile/query.h"
#include "core/compile/values.h"
#include "core/odds/odds.h"
#include "core/odds/scenario.h"

#include <QSet>

#include <memory>

namespace clockmaker::odds {

/// One value to read at the end of a run: a measure, for one record if it has a sheet.
struct Gauge {
    int measure = 0; ///< In Scenario::measures.
    int table = -1;
    engine::Value record = engine::none;
    CompiledQuery query; ///< It has no code if it counts steps.

    bool countsSteps() const { return query.query.code.empty(); }
    bool hasMean() const
    {
        return query.type.kind == Type::Kind::Number || query.type.kind == Type::Kind::YesNo;
    }
};

/// A game in progress, to forecast from.
struct Origin {
    std::shared_ptr<const CompiledDesign> compiled;
    engine::State state;
    QStringList texts;
    bool runsPhases = true;
};

/// A scenario with its names resolved. It never changes, so threads can share one.
struct Experiment {
    Scenario scenario;
    std::shared_ptr<const CompiledDesign> compiled;
    engine::State start;
    QStringList texts;
    bool isForecast = false;
    bool runsPhases = false;

    int flow = -1; ///< Among the symbols' flows, or -1 for a whole game.
    engine::Value subject = engine::none;
    std::vector<engine::Value> parameters;
    std::vector<std::optional<engine::Query>> clockConditions; ///< For a game: each clock's `runsWhile`.
    QSet<FlowId> flowsInvolved; ///< The flow and all that it calls. A game involves every flow.

    std::vector<Gauge> gauges;
    /// A mark is something that a run reaches or does not: first these tags, and then these steps and rows.
    QStringList outcomes;
    QList<Place> places;
    std::vector<int> markOfSite; ///< -1 where there is none.

    int markCount() const { return static_cast<int>(outcomes.size() + places.size()); }
    Vocabulary words() const { return {*compiled, start, texts}; }
    /// Whether a run could execute this instruction.
    bool involves(const engine::Instruction& instruction) const;
    /// Files the chance of a mark under its outcome, step or row.
    void report(int mark, const Figure& chance, Odds& odds) const;
};

/// The flow itself, and all that it runs, however indirectly.
QSet<FlowId> flowsCalledFrom(const CompiledDesign& compiled, FlowId first);

/// An error names what is unknown or wrong in the scenario. Errors in the design only cut runs off.
Result<Experiment> prepare(const Design& design, const Scenario& scenario);

/// Goes on from a game's position, through the turn in hand and then Scenario::turns more. The scenario's
/// flow and subject are ignored.
Result<Experiment> prepare(const Origin& origin, Scenario scenario);

} // namespace clockmaker::odds
