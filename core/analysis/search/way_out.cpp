#include "core/analysis/search/moves.h"
#include "core/analysis/search/search.h"
#include "core/dice/generator.h"

#include <algorithm>

namespace clockmaker::search {
namespace {

class WayOutSearch {
public:
    WayOutSearch(const ProbedProgram& probed, const SearchPlan& plan, const CodeSurvey& survey,
                 SearchBudget& budget)
        : m_probed(probed), m_moves(probed, probed.compiled().symbols, survey, plan),
          m_machine(probed.program()), m_budget(budget),
          m_floor(std::max<std::int64_t>(0, budget.work - plan.work))
    {}

    bool succeedsFrom(engine::Address start)
    {
        for (const engine::State& state : m_moves.openings(m_machine, start)) {
            m_machine.setState(state);
            if (!leaves())
                return false;
        }
        return m_moves.wereExhaustive();
    }

private:
    bool leaves()
    {
        constexpr std::size_t longestWay = 64;
        using Kind = engine::Request::Kind;
        const std::int64_t before = m_machine.work();
        const engine::Request request = m_machine.run();
        const engine::State state = m_machine.state();
        m_budget.work -= costOfMove(state, m_machine.work() - before);
        if (m_budget.work <= m_floor || m_budget.isCancelled() ||
            std::ranges::any_of(state.frames,
                                [](const auto& frame) { return frame.fault != engine::Fault::None; }))
            return false;
        const engine::Instruction* probed = m_probed.probedBy(request);
        if (probed ? probed->op == engine::Op::Note
                   : !request.wantsAnswer() || request.kind == Kind::Choice || request.kind == Kind::Pick)
            return true;
        if (m_way.size() == longestWay || std::ranges::find(m_way, state) != m_way.end())
            return false;

        std::vector<Move> moves = m_moves.from(m_machine, request);
        // Taken in order, two rolls of the same dice would begin with a tie, which often repeats the loop.
        std::ranges::rotate(moves, moves.begin() + m_generator.below(std::ssize(moves)));
        const auto leavesBy = [&](const Move& move) {
            if (m_budget.work <= m_floor)
                return false;
            m_machine.setState(state);
            m_moves.make(m_machine, move);
            return leaves();
        };
        m_way.push_back(state);
        const bool result = probed || request.kind == Kind::Question ? std::ranges::all_of(moves, leavesBy)
                                                                     : std::ranges::any_of(moves, leavesBy);
        m_way.pop_back();
        return result;
    }

    const ProbedProgram& m_probed;
    Moves m_moves;
    engine::Machine m_machine;
    SearchBudget& m_budget;
    std::int64_t m_floor;
    std::vector<engine::State> m_way;
    dice::Generator m_generator{0};
};

} // namespace

bool alwaysHasWayOut(const ProbedProgram& probed, const SearchPlan& plan, SearchBudget& budget)
{
    const QList<engine::Address> starts = startsOf(probed.compiled(), plan);
    const CodeSurvey found = survey(probed, starts);
    if (found.readsEarlierOutcomes || found.readsRecords || found.tellsSubjectsApart)
        return false;
    WayOutSearch search(probed, plan, found, budget);
    return std::ranges::all_of(starts,
                               [&search](engine::Address start) { return search.succeedsFrom(start); });
}

} // namespace clockmaker::search
