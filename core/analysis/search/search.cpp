#include "core/analysis/search/search.h"

#include "core/analysis/search/case_description.h"
#include "core/analysis/search/missing_way.h"
#include "core/analysis/search/play_moves.h"
#include "core/analysis/search/search_positions.h"
#include "core/analysis/search/trigger_chain.h"
#include "core/dice/generator.h"
#include "core/engine/assumed_answer.h"
#include "core/model/lookup.h"

#include <algorithm>
#include <utility>

namespace clockmaker::search {
namespace {

using engine::Fault;
using engine::Request;

constexpr std::size_t rememberedSites = 256;
/// A move counts once more for each so many values that it copies, steps and rows that it passes, or
/// instructions that it runs.
constexpr std::int64_t valuesPerMove = 200;
constexpr std::int64_t notesPerMove = 50;
constexpr std::int64_t instructionsPerMove = 2'000;
constexpr int longestRandomRun = 500;
constexpr int longestRandomGame = 5'000;
constexpr std::size_t sitesInPath = 24;
constexpr std::ptrdiff_t crowd = 100;

/// In values, with a rough allowance for the containers.
std::int64_t sizeOf(const engine::State& state)
{
    std::size_t size =
        (sizeof(SearchPosition) / sizeof(engine::Value)) + state.globals.size() + state.cards.size();
    for (const engine::RecordTable& table : state.tables)
        size += table.cells.size() + table.order.size() + 8;
    for (const engine::Frame& frame : state.frames)
        size += frame.values.size() + frame.answers.size() + 32;
    return static_cast<std::int64_t>(size);
}

class FaultSearch : public engine::Observer {
public:
    FaultSearch(const ProbedProgram& probed, const SearchPlan& plan, SearchBudget& budget)
        : m_probed(probed), m_compiled(probed.compiled()), m_plan(plan), m_budget(budget),
          m_survey(plan.play ? CodeSurvey{} : survey(probed, startsOf(m_compiled, plan))),
          m_moves(plan.play ? std::make_unique<PlayMoves>(probed, plan)
                            : std::make_unique<Moves>(probed, m_compiled.symbols, m_survey, plan)),
          m_machine(probed.program(), this), m_left(std::min(plan.work, budget.work))
    {}

    SearchResult run()
    {
        const std::int64_t forRandomRuns = m_left / (m_plan.play ? 2 : 4);
        pay(m_survey.size / notesPerMove);
        const bool begun = begin();
        const int openings = m_positions.size();
        int next = 0;
        while (next < m_positions.size() && expand(next, forRandomRuns))
            ++next;
        const bool triedAll = begun && next == m_positions.size();
        for (std::uint64_t seed = 0; !triedAll && openings > 0 && hasWork(0); ++seed) {
            if (m_plan.play && seed % 2 == 0)
                simulate(dice::Generator(seed));
            else
                runAtRandom(dice::Generator(seed), openings);
        }
        for (const std::vector<int>& round : m_positions.traps())
            sightTrap(round);

        m_found.complete = triedAll && !m_moves->sampledDice();
        m_found.lacksHistory = m_survey.readsOutcomes && !m_plan.from.isEmpty();
        m_found.exhaustive = m_found.complete && openings + m_endings > 0 && m_moves->wereExhaustive() &&
                             !m_found.lacksHistory && !m_survey.readsRecords && !m_survey.tellsSubjectsApart;
        return m_found;
    }

    void noted(const engine::Note& note) override
    {
        if (const std::optional<ProbedProgram::Watch> watch = m_probed.watchedBy(note.site)) {
            if (!findsWay(m_compiled.program.code[watch->address]))
                reportSilentFault(watch->address, note.trail);
            else if (!watch->isAfter)
                m_way = {watch->address, note.before, note.value};
            else if (note.value == engine::none && m_way.from != engine::none && m_way.to != engine::none)
                sightMissingWay();
            return;
        }
        const SiteInfo& site = m_compiled.site(note.site);
        if (site.kind == SiteInfo::Kind::Row)
            m_found.rows << site.place.row;
        else if (site.kind != SiteInfo::Kind::Step)
            return;
        if (m_passed.size() == 2 * rememberedSites)
            m_passed.erase(m_passed.begin(), m_passed.begin() + rememberedSites);
        m_passed.push_back(note.site);
        if (++m_notes % notesPerMove == 0)
            pay(1);
    }

private:
    void pay(std::int64_t work)
    {
        m_left -= work;
        m_budget.work -= work;
    }

    bool hasWork(std::int64_t reserve) const
    {
        return m_left > reserve && m_stored < m_budget.room && !m_budget.isCancelled();
    }

    bool begin()
    {
        for (const engine::Address start : startsOf(m_compiled, m_plan)) {
            if (!hasWork(0))
                return false;
            const auto from = m_plan.from.isEmpty() ? std::nullopt : std::optional(start);
            for (const engine::State& state : m_moves->openings(m_machine, from)) {
                m_machine.setState(state);
                m_passed.clear();
                if (from && m_probed.probedBy(m_machine.run()) && m_passed.empty())
                    m_machine.answer(1); // The fence at the step itself.
                settle(-1, std::nullopt);
            }
        }
        return true;
    }

    std::vector<Move> movesFrom(int index)
    {
        m_machine.setState(m_positions[index].state);
        std::vector<Move> moves = m_moves->from(m_machine, m_machine.run());
        for (const ItemId owner : m_moves->takeFailedConditions()) {
            const Place place{.item = owner};
            if (std::ranges::find(m_found.faults, place, &Counterexample::place) == m_found.faults.end())
                m_found.faults << described({.place = place, .silentFault = SilentFault::FailedCondition},
                                            {m_machine.state(), {}, -1}, index, std::nullopt);
        }
        return moves;
    }

    std::optional<int> follow(int index, const Move& move)
    {
        m_machine.setState(m_positions[index].state);
        m_machine.run();
        m_passed.clear();
        m_moves->make(m_machine, move);
        return settle(index, move);
    }

    bool expand(int index, std::int64_t reserve)
    {
        SearchPosition& position = m_positions[index];
        for (const Move& move : movesFrom(index)) {
            if (!hasWork(reserve) || m_stored > m_budget.room * 3 / 4)
                return false;
            const std::optional<int> next = follow(index, move);
            if (next && position.next.empty())
                position.passed = m_passed;
            if (next)
                position.next.push_back(*next);
            else
                position.isWayOut = true;
        }
        position.expanded = true;
        return true;
    }

    /// Goes on from a position by the moves that `choose` gives.
    void walk(std::optional<int> index, const std::function<Move(const std::vector<Move>&)>& choose)
    {
        const int longest = m_plan.play ? longestRandomGame : longestRandomRun;
        pay(1);
        for (int length = 0; index && length < longest && hasWork(0); ++length) {
            const std::vector<Move> moves = movesFrom(*index);
            index = moves.empty() ? std::nullopt : follow(*index, choose(moves));
        }
    }

    /// A game as Odds mode plays it: with the usual values, by the assumed odds, and with no actions.
    void simulate(dice::Generator generator)
    {
        walk(0, [&](const std::vector<Move>& moves) {
            noteCrowd(m_machine.state());
            Move move = moves.front();
            if (move.kind == Move::Kind::Answer)
                move.value = engine::assumedAnswer(m_machine.run(), generator);
            return move;
        });
    }

    /// Each run has its own bias, so that some reach the extremes of a count.
    void runAtRandom(dice::Generator generator, int openings)
    {
        const std::int64_t lean = generator.below(101);
        const std::int64_t bias = m_plan.play ? generator.below(101) : 0;
        walk(static_cast<int>(generator.below(openings)), [&](const std::vector<Move>& moves) {
            // However many actions and events there are, time must pass.
            if (m_plan.play && moves.front().kind == Move::Kind::Turn && generator.below(100) < lean)
                return moves.front();
            const bool leans = m_plan.play
                                   ? moves.front().kind == Move::Kind::Answer && generator.below(100) < bias
                                   : moves.front().kind == Move::Kind::Input && moves.size() == 2;
            const auto [low, high] = std::ranges::minmax(moves, {}, &Move::value);
            const Move& leaning = generator.below(100) < lean ? high : low;
            return leans ? leaning : moves[generator.below(std::ssize(moves))];
        });
    }

    /// Runs on to the next position, unless the run stops first.
    std::optional<int> settle(int parent, const std::optional<Move>& move)
    {
        m_parent = parent;
        m_move = move;
        m_missingWay.reset();
        const Request& request = m_machine.run();
        engine::State& state = m_machine.state();
        const std::int64_t instructions = m_machine.work() - std::exchange(m_workPaid, m_machine.work());
        pay(costOfMove(state, instructions));
        const bool guessed = (parent >= 0 && m_positions[parent].guessed) || (move && move->guessed);
        const engine::Instruction* probed = m_probed.probedBy(request);

        const auto faulted =
            std::ranges::find(state.frames, engine::Frame::Status::Faulted, &engine::Frame::status);
        if (faulted != state.frames.end()) {
            sightFault(*faulted, parent, move, guessed);
        } else if (probed && probed->op == engine::Op::Note) {
            if (const SiteInfo& fence = m_compiled.site(probed->site); fence.kind == SiteInfo::Kind::Row)
                m_found.rows << fence.place.row;
        } else if (request.kind == Request::Kind::NextTurn && state.frames.empty() &&
                   !m_moves->goesOnWithoutTrails(state)) {
            if (!m_found.ending || (m_found.ending->guessed && !guessed))
                m_found.ending = described({.guessed = guessed}, {state, {}, -1}, parent, move);
        } else if (request.kind != Request::Kind::Nothing) {
            const bool isWayOut = request.kind == Request::Kind::NextTurn ||
                                  request.kind == Request::Kind::Choice ||
                                  request.kind == Request::Kind::Pick;
            m_moves->simplify(state);
            const int known = m_positions.size();
            const int index = m_positions.add(state, parent, move, guessed);
            m_stored += index == known ? sizeOf(state) : 0;
            m_positions[index].isWayOut |= isWayOut;
            if (m_plan.play && index == known) {
                m_positions[index].arrival.assign(
                    m_passed.end() - static_cast<std::ptrdiff_t>(std::min(m_passed.size(), sitesInPath)),
                    m_passed.end());
            }
            return index;
        }
        ++m_endings;
        return std::nullopt;
    }

    void sightFault(const engine::Frame& frame, int parent, const std::optional<Move>& move, bool guessed)
    {
        Counterexample counterexample{.fault = frame.fault,
                                      .place =
                                          m_compiled.site(m_probed.program().code[frame.next].site).place,
                                      .value = frame.faultValue,
                                      .guessed = guessed};
        if (frame.fault == Fault::EndlessLoop)
            placeLoop(counterexample, m_machine.loop(), m_passed);
        if (frame.fault == Fault::NoValue && m_missingWay &&
            placeOfWay(*m_missingWay).step == counterexample.place.step)
            counterexample.missingWay = describeMissingWay(m_compiled, m_machine.state(), *m_missingWay);
        if (frame.fault == Fault::EndlessTriggers) {
            counterexample.triggers = repeatingTriggers(m_compiled, m_machine.state(), frame);
            pay(engine::maxTriggerDepth);
            if (!wereTriggersBoundToGoOn(m_probed, *m_moves, m_positions, parent, move))
                return;
        }
        keep(counterexample, {m_machine.state(), frame, m_probed.originOf(frame.next)}, parent, move);
    }

    /// While the machine runs, just before a watched instruction.
    void reportSilentFault(engine::Address address, engine::TrailId trail)
    {
        const engine::State& state = m_machine.state();
        const auto frame =
            std::ranges::find(state.frames.rbegin(), state.frames.rend(), trail, &engine::Frame::trail);
        const engine::Instruction& instruction = m_compiled.program.code[address];
        const Place& place = m_compiled.site(instruction.site).place;
        if (const auto silentFault = silentFaultAt(instruction, *frame);
            silentFault && !m_silentFaults.contains(address)) {
            m_silentFaults << address;
            m_found.faults << described(
                {.place = place, .value = silentFault->second, .silentFault = silentFault->first},
                {state, *frame, address}, m_parent, m_move);
        }
    }

    const Place& placeOfWay(const Way& way) const
    {
        return m_compiled.site(m_compiled.program.code[way.address].site).place;
    }

    /// While the machine runs.
    void sightMissingWay()
    {
        m_missingWay = m_way;
        if (m_silentFaults.contains(m_way.address) ||
            !isStoredUntested(m_compiled.program, m_plan.play->survey, m_way))
            return;
        m_silentFaults << m_way.address;
        m_found.faults << described({.place = placeOfWay(m_way),
                                     .silentFault = SilentFault::NoWay,
                                     .missingWay = describeMissingWay(m_compiled, m_machine.state(), m_way)},
                                    {m_machine.state(), {}, -1}, m_parent, m_move);
    }

    void noteCrowd(const engine::State& state)
    {
        const auto isHeldUp = [](const engine::Frame& frame) {
            return frame.status == engine::Frame::Status::Waiting ||
                   frame.status == engine::Frame::Status::Calling;
        };
        if (m_found.crowdedAt || std::ranges::count_if(state.frames, isHeldUp) < crowd)
            return;
        const Place place = m_compiled.siteOf(*std::ranges::find_if(state.frames, isHeldUp)).place;
        m_found.crowdedAt = {place.flow, place.step};
    }

    void sightTrap(const std::vector<int>& round)
    {
        std::vector<engine::Site> sites;
        for (const int index : round)
            sites.insert(sites.end(), m_positions[index].passed.begin(), m_positions[index].passed.end());
        const SearchPosition& first = m_positions[round.front()];
        Counterexample counterexample{.fault = Fault::EndlessLoop, .guessed = first.guessed};
        placeLoop(counterexample, sites, sites);
        if (!counterexample.loop.isEmpty())
            keep(counterexample, {first.state, first.state.frames.front(), -1}, round.front(), std::nullopt);
    }

    /// A loop is closed by its last step in the designer's order, which must jump back.
    void placeLoop(Counterexample& counterexample, const std::vector<engine::Site>& round,
                   const std::vector<engine::Site>& rows) const
    {
        if (round.empty())
            return;
        const auto placeOf = [this](engine::Site site) { return m_compiled.site(site).place; };
        const Flow* flow =
            m_plan.flow == SearchPlan::wholeGame ? nullptr : &m_compiled.design.flows[m_plan.flow];
        if (!flow ||
            std::ranges::none_of(round, [&](engine::Site site) { return placeOf(site).flow == flow->id; }))
            flow = findById(m_compiled.design.flows, placeOf(round.front()).flow);
        for (const engine::Site site : round) {
            if (const Place place = placeOf(site);
                place.flow == flow->id && !counterexample.loop.contains(place.step))
                counterexample.loop << place.step;
        }
        const QHash<StepId, engine::Address>& addresses =
            m_compiled.symbols.flows[indexOfId(m_compiled.design.flows, flow->id)].steps;
        std::ranges::sort(counterexample.loop, {}, [&](StepId step) { return addresses.value(step); });
        counterexample.place = {flow->id, counterexample.loop.last()};
        counterexample.value = 0;
        for (const engine::Site site : rows) {
            if (const Place place = placeOf(site); place.step == counterexample.place.step && place.row)
                counterexample.place.row = place.row;
        }
    }

    void keep(const Counterexample& counterexample, const FaultContext& context, int parent,
              const std::optional<Move>& move)
    {
        const auto [known, isNew] = m_known.try_emplace(
            {counterexample.fault, counterexample.place.step, counterexample.place.row, counterexample.value},
            m_found.faults.size());
        if (isNew)
            m_found.faults << described(counterexample, context, parent, move);
        else if (m_found.faults[known->second].guessed && !counterexample.guessed)
            m_found.faults[known->second] = described(counterexample, context, parent, move);
    }

    Counterexample described(Counterexample counterexample, const FaultContext& context, int parent,
                             const std::optional<Move>& last) const
    {
        std::vector<Move> moves = m_positions.movesTo(parent);
        if (last)
            moves.push_back(*last);
        counterexample.isFromPlay = m_plan.play != nullptr;
        counterexample.guessesTurn = std::ranges::any_of(moves, [](const Move& move) {
            return move.kind == Move::Kind::Input && move.input.part == engine::StatePart::Turn &&
                   !move.isUsual;
        });
        if (m_plan.play) {
            counterexample.caseDescription = describeCaseInPlay(m_compiled, *m_plan.play, context, moves);
            counterexample.culprit = culpritOf(m_compiled, context);
            counterexample.part = lookupAt(m_compiled, context.address);
            counterexample.path = pathThrough(m_compiled, counterexample.place.flow, sitesPassed(parent));
        } else {
            counterexample.caseDescription = describeCase(m_compiled, context.state, moves);
        }

        std::set<engine::Site> terms;
        for (const Move& move : moves) {
            const SiteInfo* site = move.kind == Move::Kind::Answer ? &m_compiled.site(move.site) : nullptr;
            if (site && site->kind == SiteInfo::Kind::RollDice &&
                site->place.step == counterexample.place.step) {
                terms.insert(move.site);
                const bool isPlain = terms.size() == 1 && site->type == numberType;
                counterexample.roll = isPlain ? std::optional(move.value) : std::nullopt;
            }
        }
        return counterexample;
    }

    /// The last steps and rows on the way through the position `parent` to the machine's present state.
    std::vector<engine::Site> sitesPassed(int parent) const
    {
        std::vector<engine::Site> sites = m_passed;
        for (; parent >= 0 && sites.size() < rememberedSites; parent = m_positions[parent].parent)
            sites.insert(sites.begin(), m_positions[parent].arrival.begin(),
                         m_positions[parent].arrival.end());
        return sites;
    }

    const ProbedProgram& m_probed;
    const CompiledDesign& m_compiled;
    const SearchPlan& m_plan;
    SearchBudget& m_budget;
    CodeSurvey m_survey; ///< Empty in a search of play, which uses the PlayOutline's and lacks no history.
    std::unique_ptr<Moves> m_moves;
    engine::Machine m_machine;
    std::int64_t m_left;
    std::int64_t m_stored = 0;
    std::int64_t m_notes = 0;
    std::int64_t m_workPaid = 0;
    std::int64_t m_endings = 0;
    SearchPositions m_positions;
    std::vector<engine::Site> m_passed;
    std::map<std::tuple<Fault, StepId, RowId, engine::Value>, qsizetype> m_known;
    QSet<engine::Address> m_silentFaults;
    Way m_way;                       ///< The latest that was sought.
    std::optional<Way> m_missingWay; ///< The latest that the running move has not found.
    int m_parent = -1;               ///< The position that the running move started from.
    std::optional<Move> m_move;
    SearchResult m_found;
};

} // namespace

QList<engine::Address> startsOf(const CompiledDesign& compiled, const SearchPlan& plan)
{
    QList<engine::Address> addresses;
    for (const StepId step : plan.from)
        addresses << compiled.symbols.flows[plan.flow].steps.value(step);
    const engine::Program& program = compiled.program;
    if (addresses.isEmpty())
        addresses << program.routines[plan.flow == SearchPlan::wholeGame ? program.opening : plan.flow].entry;
    return addresses;
}

std::int64_t costOfMove(const engine::State& state, std::int64_t instructions)
{
    return 1 + (sizeOf(state) / valuesPerMove) + (instructions / instructionsPerMove);
}

SearchResult explore(const ProbedProgram& probed, const SearchPlan& plan, SearchBudget& budget)
{
    if (budget.work <= 0)
        return {.complete = false, .exhaustive = false};
    return FaultSearch(probed, plan, budget).run();
}

} // namespace clockmaker::search
