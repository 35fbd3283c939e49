#pragma once

#include "core/analysis/search/moves.h"

namespace clockmaker::search {

/// The moves of a game from its beginning: the set-up, the turns of each clock, actions and events.
class PlayMoves : public Moves {
public:
    /// `plan.play` must be set.
    PlayMoves(const ProbedProgram& probed, const SearchPlan& plan);

    std::vector<engine::State> openings(engine::Machine& machine,
                                        std::optional<engine::Address> from) const override;
    void make(engine::Machine& machine, const Move& move) const override;
    void simplify(engine::State& state) const override;
    bool goesOnWithoutTrails(const engine::State& state) const override;

private:
    std::vector<Move> betweenTrails(engine::Machine& machine) override;
    ValueSymbol answerTo(int question, const engine::Request& request) const override;
    TrialValues valuesToTry(const engine::State& state, const ValueSymbol& symbol,
                            const Move& move) const override;

    /// Moves for each value of the first undecided input that `code` reads, if there is one.
    std::vector<Move> forWhatIsReadBy(const engine::State& state, std::span<const engine::Instruction> code);
    std::vector<Move> forSetUp(const engine::State& state);
    void addStarts(std::vector<Move>& moves, const engine::State& state, int flow, Move move) const;
    void addEvents(std::vector<Move>& moves, const engine::State& state) const;
    void startFlow(engine::Machine& machine, int flow, engine::Value subject) const;
    void forgetCounts(engine::State& state) const;

    const PlayOutline& m_play;
};

} // namespace clockmaker::search
