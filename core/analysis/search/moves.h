#pragma once

#include "core/analysis/search/search_plan.h"
#include "core/analysis/search/trial_values.h"
#include "core/engine/machine.h"

#include <utility>

namespace clockmaker::search {

/// One way to continue from a request.
struct Move {
    enum class Kind {
        Answer, ///< `value` answers the request from `site`.
        Input,  ///< The undecided value `input`, of `record` if it is a cell, becomes `value`.
        Turn,   ///< The clock `value` ticks.
        Begin,  ///< The set-up is over. A flow that is played alone starts for `record`.
        Action, ///< The player takes the action `value`, for `record`.
        Event,  ///< The player reports the event `value` to the trail `record`.
    };

    Kind kind = Kind::Answer;
    engine::Value value = 0;
    bool guessed = false;
    engine::Site site{};
    engine::Location input;
    int flowOfSlot = 0;
    engine::Value record = engine::none;
    const ValueSymbol* symbol = nullptr; ///< For an input other than a clock's turn.
    bool isUsual = false;                ///< The input has the value that the design gives it.
    bool isStartingValue = false;        ///< Rules may have changed the input since.
};

/// Generates the starting states of a search of one flow, and the moves from each request.
class Moves {
public:
    /// Its arguments must outlive it.
    Moves(const ProbedProgram& probed, const Symbols& symbols, const CodeSurvey& survey,
          const SearchPlan& plan);
    virtual ~Moves() = default;
    Q_DISABLE_COPY_MOVE(Moves)

    /// Positions in which the flow has just been started at `from`, with all that it reads undecided. From
    /// the middle of a flow that includes its locals.
    virtual std::vector<engine::State> openings(engine::Machine& machine,
                                                std::optional<engine::Address> from) const;
    /// `request` is the machine's pending request.
    std::vector<Move> from(engine::Machine& machine, const engine::Request& request);
    virtual void make(engine::Machine& machine, const Move& move) const;
    /// Clears what no rule can read, so that equivalent positions compare equal.
    virtual void simplify(engine::State& state) const;
    /// If false, the run ends with its last trail.
    virtual bool goesOnWithoutTrails(const engine::State& /*state*/) const { return false; }

    /// Whether the moves generated so far cover every distinct behaviour.
    bool wereExhaustive() const { return m_exhaustive; }
    /// Whether some dice had too many results to try them all.
    bool sampledDice() const { return m_sampledDice; }
    /// The clocks and actions whose conditions have met a fault since it was last called.
    QList<ItemId> takeFailedConditions() { return std::exchange(m_failedConditions, {}); }

protected:
    /// The moves when no trail can run.
    virtual std::vector<Move> betweenTrails(engine::Machine& machine);
    virtual ValueSymbol answerTo(int question, const engine::Request& request) const;
    virtual TrialValues valuesToTry(const engine::State& state, const ValueSymbol& symbol,
                                    const Move& move) const;

    /// `record` is for a cell, and `flow` for a slot.
    std::vector<Move> forInput(const engine::State& state, engine::Location key, engine::Value record,
                               int flow);
    /// Adds a record for the plan's flow to run for, if its sheet is empty.
    void provideSubject(engine::State& state) const;
    InputUse useOf(engine::Location key) const;
    void simplifyFrames(engine::State& state) const;

    const ProbedProgram& m_probed;
    const Symbols& m_symbols;
    const CodeSurvey& m_survey;
    const SearchPlan& m_plan;
    bool m_exhaustive = true;
    QList<ItemId> m_failedConditions;

private:
    void provideLoopRecords(engine::State& state, engine::Address from) const;
    std::vector<Move> forRoll(const engine::Request& request);
    std::vector<Move> tried(const engine::State& state, const ValueSymbol& symbol, Move move);

    std::vector<std::pair<dice::Term, std::vector<engine::Value>>> m_results;
    bool m_sampledDice = false;
};

} // namespace clockmaker::search
