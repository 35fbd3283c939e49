#pragma once

#include "core/compile/query.h"
#include "core/compile/values.h"
#include "core/odds/belief.h"
#include "core/odds/odds.h"
#include "core/odds/record_split.h"
#include "core/odds/scenario.h"

#include <QSet>

#include <map>
#include <memory>

namespace clockmaker::odds {

/// One value to read at the end of a run: a measure, for one record if it has a sheet.
struct MeasuredValue {
    int measure = 0; ///< In Scenario::measures.
    int table = -1;
    engine::Value record = engine::none;
    CompiledQuery query; ///< It has no code if it is a tally.
    int tally = -1;      ///< Which of a run's tallies it is, if it counts the steps or a milestone.

    bool hasMean() const
    {
        return query.type.kind == Type::Kind::Number || query.type.kind == Type::Kind::YesNo;
    }
};

/// A starting value that a scenario gives to a global, or to a cell.
struct AssignedValue {
    int table = -1;
    engine::Value record = engine::none;
    int slot = 0;
    engine::Value value = 0;
};

/// A scenario with its names resolved. It never changes, so threads can share one.
struct Experiment {
    Scenario scenario;
    std::shared_ptr<const CompiledDesign> compiled;
    engine::State start;                       ///< For a forecast, the first world of its belief.
    std::vector<AssignedValue> assigned;       ///< `start` has them already.
    std::map<int, engine::Value> fixedAnswers; ///< By the index of the question.
    std::shared_ptr<const Belief> belief;      ///< Only for a forecast.
    QStringList texts;
    bool runsPhases = false;

    int flow = -1; ///< Among the symbols' flows, or -1 for a whole game.
    engine::Value subject = engine::none;
    std::vector<engine::Value> parameters;
    std::vector<std::optional<engine::Query>> clockConditions; ///< For a game: each clock's `runsWhile`.
    QSet<FlowId> flowsInvolved;

    std::vector<MeasuredValue> measuredValues;
    /// A mark is something that a run reaches or does not: these tags, then these steps and rows, and
    /// then the parts of the split.
    QStringList outcomes;
    QList<Place> places;
    std::optional<RecordSplit> split;
    std::vector<int> markOfSite; ///< -1 where there is none.
    int tallyCount = 0;
    std::vector<std::vector<int>> talliesOfSite; ///< Those that go up by one when it is noted.

    bool isForecast() const { return belief != nullptr; }
    int firstSplitMark() const { return static_cast<int>(outcomes.size() + places.size()); }
    int markCount() const { return firstSplitMark() + (split ? static_cast<int>(split->parts().size()) : 0); }
    ValueContext words() const { return {*compiled, start, texts}; }
    /// Stands for every name that a run makes, since each run numbers them in its own way.
    engine::Value anyNewText() const { return engine::firstMadeText + std::ssize(start.madeTexts); }
    /// The world that a simulated run begins in. The generator is used only if there are several.
    std::size_t drawWorld(dice::Generator& generator) const { return belief ? belief->draw(generator) : 0; }
    void assignTo(engine::State& state) const;
    /// Whether a run could execute this instruction.
    bool involves(const engine::Instruction& instruction) const;
    /// Stores the chance of a mark in `odds`, under its outcome, step, row or record.
    void report(int mark, const Figure& chance, Odds& odds) const;
};

/// A flow and all that it may run, or for zero every flow.
QSet<FlowId> flowsInvolvedIn(const CompiledDesign& compiled, FlowId flow);

/// An error names what is unknown or invalid in the scenario. Errors in the design only cut runs short.
Result<Experiment> prepare(const Design& design, const Scenario& scenario);

/// Prepares a forecast from what is known of a game, for the rest of the current turn and Scenario::turns
/// more. The scenario's flow and subject are ignored.
Result<Experiment> prepare(const std::shared_ptr<const Belief>& belief, Scenario scenario);

/// Prepares another scenario for the design or belief of `other`.
Result<Experiment> prepareAgain(const Experiment& other, const Scenario& scenario);

} // namespace clockmaker::odds
