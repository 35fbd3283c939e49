#pragma once

#include "core/analysis/search/trial_values.h"
#include "core/engine/machine.h"

namespace clockmaker::search {

/// One way on from a request.
struct Move {
    enum class Kind {
        Answer, ///< `value` answers the request from `site`.
        Input,  ///< The undecided value `input`, of `record` if it is a cell, becomes `value`.
        Turn,   ///< The clock `value` ticks.
    };

    Kind kind = Kind::Answer;
    engine::Value value = 0;
    bool guessed = false;
    engine::Site site{};
    InputKey input;
    engine::Value record = engine::none;
    const ValueSymbol* symbol = nullptr; ///< Of an input, unless it is a clock's turn.
};

/// Knows how a search of one flow begins, and every way on from each request.
class Moves {
public:
    /// The first two arguments must outlive it.
    Moves(const ProbedProgram& probed, const Survey& survey, int flow, std::int64_t wholeRange);

    /// Positions in which the flow has just been started at `from`, with all that it reads undecided. From
    /// the middle of a flow that includes its locals.
    std::vector<engine::State> openings(engine::Machine& machine, std::optional<engine::Address> from) const;
    /// `request` is the machine's present one.
    std::vector<Move> from(const engine::Machine& machine, const engine::Request& request);
    void make(engine::Machine& machine, const Move& move) const;
    /// Forgets what no rule can read, so that positions which play alike are equal.
    void simplify(engine::State& state) const;

    /// Whether the moves given so far have left out nothing that would behave differently.
    bool wereExhaustive() const { return m_exhaustive; }
    /// Whether some dice had too many results to try them all.
    bool sampledDice() const { return m_sampledDice; }

private:
    std::vector<Move> forInput(const engine::State& state, const engine::Frame& frame, InputKey key);
    std::vector<Move> forQuestion(const engine::State& state, const engine::Request& request);
    std::vector<Move> forRoll(const engine::Request& request);
    std::vector<Move> forWaits(const engine::State& state) const;
    std::vector<Move> tried(const engine::State& state, const ValueSymbol& symbol, Move move);

    const ProbedProgram& m_probed;
    const Symbols& m_symbols;
    const Survey& m_survey;
    int m_flow;
    std::int64_t m_wholeRange;
    std::vector<std::pair<dice::Term, std::vector<engine::Value>>> m_results;
    bool m_exhaustive = true;
    bool m_sampledDice = false;
};

} // namespace clockmaker::search
