#include "core/analysis/checker/play_checker.h"

#include "core/analysis/ranges/range_analysis.h"
#include "core/analysis/search/case_description.h"
#include "core/analysis/search/missing_way.h"

#include <algorithm>

namespace clockmaker {
namespace {

// In moves. Range analysis cannot check the limits on trails and records, so every design is played a little.
constexpr std::int64_t workWithoutSuspicion = 12'000;
constexpr std::int64_t workWithSuspicion = 80'000;
constexpr std::int64_t workForAllPlay = 300'000;
/// In values of eight bytes.
constexpr std::int64_t roomForPlay = 8'000'000;
constexpr std::int64_t wholeRangeInPlay = 256;
/// In the units of ranges::findPossibleFaults().
constexpr std::int64_t workForRanges = 40'000'000;

class PlayChecker {
public:
    PlayChecker(const CompiledDesign& compiled, const CheckOptions& options)
        : m_compiled(compiled), m_options(options), m_probed(compiled), m_play(search::outlinePlay(m_probed)),
          m_budget{scaledBy(options, workForAllPlay), scaledBy(options, roomForPlay), options.isCancelled}
    {
        for (engine::Address address = 0; address < std::ssize(compiled.program.code); ++address) {
            if (search::findsWay(compiled.program.code[address]))
                m_probed.watch(address, true);
        }
    }

    void gatherSuspectedFaults(const std::function<bool(const SuspectedFault&)>& isKnown)
    {
        const ranges::PossibleFaults possibleFaults = ranges::findPossibleFaults(
            m_compiled, m_play, scaledBy(m_options, workForRanges), m_options.isCancelled);
        if (!possibleFaults.complete)
            m_verdict.open.append(SuspectedFault{});
        for (const auto& [address, ends] : possibleFaults.missingWays) {
            if (ends && possibleFaults.complete && address < std::ssize(m_compiled.program.code))
                m_missingWays.push_back({address, ends->first, ends->second});
        }
        for (const ItemId owner : possibleFaults.conditions)
            m_verdict.open << SuspectedFault{{.item = owner},
                                             {.silentFault = search::SilentFault::FailedCondition}};
        for (const ranges::PossibleFault& possibleFault : possibleFaults.all) {
            SuspectedFault suspect{m_compiled.site(m_compiled.program.code[possibleFault.address].site).place,
                                   possibleFault.hazard};
            suspect.place.row = {};
            if (isKnown(suspect) || hasError(m_compiled, search::lookupAt(m_compiled, possibleFault.address)))
                continue;
            if (possibleFault.hazard.silentFault != search::SilentFault::None)
                m_probed.watch(possibleFault.address);
            // The possible faults of one step are adjacent, so only the last few can be duplicates.
            if (!m_verdict.open.last(std::min<qsizetype>(m_verdict.open.size(), 16)).contains(suspect))
                m_verdict.open << suspect;
        }
    }

    PlayCheckResult settle()
    {
        QList<QSet<FlowId>> unexhausted;
        if (!searchFrom(search::SearchPlan::wholeGame, m_play.flowsOfGame))
            unexhausted << m_play.flowsOfGame;
        for (const int flow : m_play.loneFlows) {
            if (!searchFrom(flow, m_play.flowsOfLoneFlow[flow]))
                unexhausted << m_play.flowsOfLoneFlow[flow];
        }
        addMissingWays();
        m_verdict.open.removeIf([&](const SuspectedFault& suspect) {
            return std::ranges::none_of(unexhausted,
                                        [&](const auto& flows) { return liesIn(suspect, flows); });
        });
        if (std::ranges::any_of(m_compiled.program.clocks,
                                [](const auto& clock) { return clock.sequence >= 0; }))
            m_verdict.flowsOfTurns = m_play.flowsOfGame;
        return m_verdict;
    }

private:
    static bool liesIn(const SuspectedFault& suspect, const QSet<FlowId>& flows)
    {
        return suspect == SuspectedFault{} || flows.contains(suspect.place.flow);
    }

    /// Returns whether the search was complete. The design's starting values are tried first, as they give
    /// the case that a player will meet.
    bool searchFrom(int flow, const QSet<FlowId>& flows)
    {
        const auto isSuspected = [&] {
            return std::ranges::any_of(m_verdict.open,
                                       [&](const SuspectedFault& each) { return liesIn(each, flows); });
        };
        const auto overflows = [](const SuspectedFault& each) {
            return each.hazard.fault == engine::Fault::Overflow || each == SuspectedFault{};
        };
        const std::int64_t briefly =
            workWithoutSuspicion / (flow == search::SearchPlan::wholeGame ? 1 : m_play.loneFlows.size());
        search::SearchPlan plan{.flow = flow,
                                .work = scaledBy(m_options, isSuspected() ? workWithSuspicion : briefly),
                                .wholeRange = wholeRangeInPlay,
                                .play = &m_play,
                                .keepsCounts = std::ranges::any_of(m_verdict.open, overflows)};
        take(search::explore(m_probed, plan, m_budget));
        if (!isSuspected())
            return false;
        plan.variesStart = true;
        const search::SearchResult report = search::explore(m_probed, plan, m_budget);
        take(report);
        return report.exhaustive;
    }

    /// Unless play has shown what comes of them.
    void addMissingWays()
    {
        for (const search::Way& way : m_missingWays) {
            const Place& place = m_compiled.site(m_compiled.program.code[way.address].site).place;
            if (std::ranges::none_of(m_verdict.counterexamples, [&place](const search::Counterexample& each) {
                    return !each.missingWay.isEmpty() && each.place.step == place.step;
                }))
                m_verdict.counterexamples.append(
                    {.place = place,
                     .silentFault = search::SilentFault::NeverAWay,
                     .missingWay = search::describeMissingWay(m_compiled, m_compiled.program.initial, way)});
        }
    }

    void take(const search::SearchResult& report)
    {
        for (const search::Counterexample& counterexample : report.faults) {
            m_verdict.counterexamples << counterexample;
            m_verdict.open.removeIf(
                [&](const SuspectedFault& suspect) { return confirms(counterexample, suspect); });
        }
        if (!report.crowdedAt)
            return;
        const SuspectedFault crowd{*report.crowdedAt, {engine::Fault::TooManyTrails}};
        if (std::ranges::none_of(m_verdict.counterexamples,
                                 [&](const auto& each) { return confirms(each, crowd); }))
            m_verdict.open << crowd;
    }

    const CompiledDesign& m_compiled;
    const CheckOptions& m_options;
    search::ProbedProgram m_probed;
    const search::PlayOutline m_play;
    search::SearchBudget m_budget;
    std::vector<search::Way> m_missingWays; ///< Those that are certain.
    PlayCheckResult m_verdict;
};

} // namespace

std::int64_t scaledBy(const CheckOptions& options, std::int64_t work)
{
    return static_cast<std::int64_t>(static_cast<double>(work) * options.effort);
}

bool hasError(const CompiledDesign& compiled, ItemId part)
{
    return part && std::ranges::any_of(compiled.problems, [part](const Problem& problem) {
               return problem.place == Place{.item = part} && problem.severity == Problem::Severity::Error;
           });
}

bool confirms(const search::Counterexample& counterexample, const SuspectedFault& suspect)
{
    if (search::Hazard{counterexample.fault, counterexample.silentFault} != suspect.hazard)
        return false;
    // A limit can be reached anywhere in the loop that leads to it.
    if (counterexample.fault == engine::Fault::TooManyTrails ||
        counterexample.fault == engine::Fault::TooManyRecords ||
        counterexample.loop.contains(suspect.place.step))
        return true;
    return counterexample.place.step == suspect.place.step && counterexample.place.item == suspect.place.item;
}

PlayCheckResult examinePlay(const CompiledDesign& compiled, const CheckOptions& options,
                            const std::function<bool(const SuspectedFault&)>& isKnown)
{
    PlayChecker checker(compiled, options);
    checker.gatherSuspectedFaults(isKnown);
    return checker.settle();
}

} // namespace clockmaker
