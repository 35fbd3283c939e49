#include "core/analysis/checker/play_inquiry.h"

#include "core/analysis/ranges/range_analysis.h"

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
/// In the units of ranges::findDoubts().
constexpr std::int64_t workForRanges = 40'000'000;

class PlayInquiry {
public:
    PlayInquiry(const CompiledDesign& compiled, const CheckOptions& options)
        : m_compiled(compiled), m_options(options), m_probed(compiled), m_play(search::outlinePlay(m_probed)),
          m_allowance{scaledBy(options, workForAllPlay), scaledBy(options, roomForPlay), options.isCancelled}
    {}

    void gatherSuspicions(const std::function<bool(const Suspicion&)>& isKnown)
    {
        const ranges::Doubts doubts =
            ranges::findDoubts(m_compiled, m_play, scaledBy(m_options, workForRanges), m_options.isCancelled);
        if (!doubts.complete)
            m_verdict.open.append(Suspicion{});
        for (const ItemId owner : doubts.conditions)
            m_verdict.open << Suspicion{{.item = owner}, {.lapse = search::Lapse::FailedCondition}};
        for (const ranges::Doubt& doubt : doubts.all) {
            Suspicion suspicion{m_compiled.site(m_compiled.program.code[doubt.address].site).place,
                                doubt.hazard};
            suspicion.place.row = {};
            if (isKnown(suspicion))
                continue;
            if (doubt.hazard.lapse != search::Lapse::None)
                m_probed.watch(doubt.address);
            // The possible faults of one step are adjacent, so only the last few can be duplicates.
            if (!m_verdict.open.last(std::min<qsizetype>(m_verdict.open.size(), 16)).contains(suspicion))
                m_verdict.open << suspicion;
        }
    }

    PlayVerdict settle()
    {
        QList<QSet<FlowId>> unexhausted;
        if (!searchFrom(search::Plan::wholeGame, m_play.flowsOfGame))
            unexhausted << m_play.flowsOfGame;
        for (const int flow : m_play.loneFlows) {
            if (!searchFrom(flow, m_play.flowsOfLoneFlow[flow]))
                unexhausted << m_play.flowsOfLoneFlow[flow];
        }
        m_verdict.open.removeIf([&](const Suspicion& suspicion) {
            return std::ranges::none_of(unexhausted,
                                        [&](const auto& flows) { return liesIn(suspicion, flows); });
        });
        if (std::ranges::any_of(m_compiled.program.clocks,
                                [](const auto& clock) { return clock.sequence >= 0; }))
            m_verdict.flowsOfTurns = m_play.flowsOfGame;
        return m_verdict;
    }

private:
    static bool liesIn(const Suspicion& suspicion, const QSet<FlowId>& flows)
    {
        return suspicion == Suspicion{} || flows.contains(suspicion.place.flow);
    }

    /// Returns whether the search was complete. The design's starting values are tried first, as they give
    /// the case that a player will meet.
    bool searchFrom(int flow, const QSet<FlowId>& flows)
    {
        const auto isSuspected = [&] {
            return std::ranges::any_of(m_verdict.open,
                                       [&](const Suspicion& each) { return liesIn(each, flows); });
        };
        const auto overflows = [](const Suspicion& each) {
            return each.hazard.fault == engine::Fault::Overflow || each == Suspicion{};
        };
        const std::int64_t briefly =
            workWithoutSuspicion / (flow == search::Plan::wholeGame ? 1 : m_play.loneFlows.size());
        search::Plan plan{.flow = flow,
                          .work = scaledBy(m_options, isSuspected() ? workWithSuspicion : briefly),
                          .wholeRange = wholeRangeInPlay,
                          .play = &m_play,
                          .keepsCounts = std::ranges::any_of(m_verdict.open, overflows)};
        take(search::explore(m_probed, plan, m_allowance));
        if (!isSuspected())
            return false;
        plan.variesStart = true;
        const search::Report report = search::explore(m_probed, plan, m_allowance);
        take(report);
        return report.exhaustive;
    }

    void take(const search::Report& report)
    {
        for (const search::Sighting& sighting : report.faults) {
            m_verdict.sightings << sighting;
            m_verdict.open.removeIf(
                [&](const Suspicion& suspicion) { return confirms(sighting, suspicion); });
        }
        if (!report.crowdedAt)
            return;
        const Suspicion crowd{*report.crowdedAt, {engine::Fault::TooManyTrails}};
        if (std::ranges::none_of(m_verdict.sightings,
                                 [&](const auto& each) { return confirms(each, crowd); }))
            m_verdict.open << crowd;
    }

    const CompiledDesign& m_compiled;
    const CheckOptions& m_options;
    search::ProbedProgram m_probed;
    const search::PlayOutline m_play;
    search::Allowance m_allowance;
    PlayVerdict m_verdict;
};

} // namespace

std::int64_t scaledBy(const CheckOptions& options, std::int64_t work)
{
    return static_cast<std::int64_t>(static_cast<double>(work) * options.effort);
}

bool confirms(const search::Sighting& sighting, const Suspicion& suspicion)
{
    if (search::Hazard{sighting.fault, sighting.lapse} != suspicion.hazard)
        return false;
    // A limit can be reached anywhere in the loop that leads to it.
    if (sighting.fault == engine::Fault::TooManyTrails || sighting.fault == engine::Fault::TooManyRecords ||
        sighting.loop.contains(suspicion.place.step))
        return true;
    return sighting.place.step == suspicion.place.step && sighting.place.item == suspicion.place.item;
}

PlayVerdict examinePlay(const CompiledDesign& compiled, const CheckOptions& options,
                        const std::function<bool(const Suspicion&)>& isKnown)
{
    PlayInquiry inquiry(compiled, options);
    inquiry.gatherSuspicions(isKnown);
    return inquiry.settle();
}

} // namespace clockmaker
