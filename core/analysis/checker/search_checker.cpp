#include "core/analysis/checker/search_checker.h"

#include "core/analysis/checker/route_findings.h"
#include "core/analysis/checker/rule_findings.h"
#include "core/analysis/checker/table_findings.h"
#include "core/base/tr.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

using engine::Fault;
using search::Counterexample;

// In moves.
constexpr std::int64_t workForOneStep = 20'000;
constexpr std::int64_t workForOneFlow = 60'000;
constexpr std::int64_t workForDesign = 400'000;
constexpr std::int64_t extraWorkPerStep = 100;

/// In values of eight bytes.
constexpr std::int64_t roomForOneSearch = 8'000'000;
constexpr std::int64_t wholeRangeTried = 128;

bool isTableFault(Fault fault)
{
    return fault == Fault::NoRowForRoll || fault == Fault::SeveralRowsForRoll || fault == Fault::NoColumn;
}

bool isLoopFault(Fault fault)
{
    return fault == Fault::EndlessLoop || fault == Fault::TooManyTrails;
}

bool hasConditions(const Step& step)
{
    return std::ranges::any_of(step.rows,
                               [](const Row& row) { return !row.when.isEmpty() || !row.percent.isEmpty(); });
}

/// Whether it is a value that a look-up lacks, and the compiler has reported that look-up.
bool isGapInAxis(const CompiledDesign& compiled, const Counterexample& counterexample)
{
    return counterexample.fault == Fault::NotInLookup && hasError(compiled, counterexample.part);
}

std::shared_ptr<const CompiledDesign> compiledWithoutTriggers(Design design)
{
    return std::exchange(design.triggers, {}).isEmpty() ? nullptr : compile(design, Detail::Path);
}

} // namespace

SearchChecker::SearchChecker(const CompiledDesign& compiled, const CheckOptions& options)
    : m_compiled(compiled), m_options(options), m_withoutTriggers(compiledWithoutTriggers(compiled.design)),
      m_probed(m_withoutTriggers ? *m_withoutTriggers : compiled)
{
    if (m_withoutTriggers)
        m_probedWithTriggers.emplace(compiled);
    for (const Problem& problem : compiled.problems) {
        if (problem.code != Problem::Code::BrokenJump && problem.code != Problem::Code::StrayJump)
            m_brokenSteps << problem.place.step;
    }
    for (const Flow& flow : compiled.design.flows) {
        for (const Step& step : flow.steps)
            m_steps.insert(step.id, {&flow, &step});
    }
    for (const Usage& usage : compiled.usages) {
        if (usage.flow && usage.place.step && !usage.step && !usage.item && usage.member.isEmpty() &&
            !m_callers.contains(usage.flow, usage.place.flow))
            m_callers.insert(usage.flow, usage.place.flow);
    }
    m_budget = {scaledBy(m_options, workForDesign + (3 * extraWorkPerStep * m_steps.size())),
                scaledBy(m_options, roomForOneSearch), options.isCancelled};
}

void SearchChecker::examine(int flow, const FlowGraph& graph)
{
    const Flow& examined = m_compiled.design.flows[flow];
    OpenChecks openChecks;
    const auto goesOn = [this](const Place& place) {
        const Step& step = *m_steps.value(place.step).second;
        return step.uses(RowField::ReadOn) && findById(step.rows, place.row)->readOn;
    };
    m_probed.setFences(examined.id, [&](const SiteInfo& site) {
        return site.kind == SiteInfo::Kind::Step || !goesOn(site.place);
    });
    for (int index = 0; index < examined.steps.size(); ++index) {
        if (m_options.isCancelled())
            return;
        if (graph.rollsForEver(index))
            m_endlessTables << examined.steps[index].id;
        if (graph.reachesTop(index) && !m_brokenSteps.contains(examined.steps[index].id))
            examineStep(flow, graph, index, openChecks);
    }
    examineLoops(flow, graph, openChecks);
    if (!openChecks.leads.isEmpty() || !openChecks.unsettled.isEmpty() || runsItself(flow))
        searchFromStart(flow, openChecks);
}

void SearchChecker::examineStep(int flowIndex, const FlowGraph& graph, int index, OpenChecks& openChecks)
{
    const Flow& flow = m_compiled.design.flows[flowIndex];
    const Step& step = flow.steps[index];
    const bool isRoll = step.uses(RowField::Faces);
    // The conditions of other steps wait on a card or a record.
    const bool onlyTests = kindInfo(step.kind()).testsRows() && !step.uses(RowField::Fallback);
    const bool mayMiss = isRoll && mayMissItsTable(step);
    const bool mayPassEveryRow = !isRoll && !step.rows.isEmpty() && graph.mayPassEveryRow(index) &&
                                 step.exit.isEmpty() && !graph.loops().ownerOf(step.id);
    const bool rowsInDoubt = isRoll ? !hasKnownRolls(step) : onlyTests && hasConditions(step);
    if (!mayMiss && !mayPassEveryRow && !rowsInDoubt)
        return;

    // A step that can only earn a warning is not worth a long search.
    const std::int64_t work = scaledBy(m_options, mayMiss ? workForOneStep : workForOneStep / 10);
    const search::SearchResult report =
        search::explore(m_probed, {flowIndex, {step.id}, work, wholeRangeTried}, m_budget);
    for (const Counterexample& counterexample : report.faults) {
        if (counterexample.place.step == step.id && isTableFault(counterexample.fault) &&
            (rowsInDoubt || counterexample.fault == Fault::NoColumn))
            openChecks.leads << counterexample;
    }
    if (mayMiss && !report.exhaustive)
        openChecks.unsettled << step.id;
    if (mayPassEveryRow && report.ending && !report.ending->guessed && !report.lacksHistory)
        m_findings << noRowHoldsFinding(flow, step, *report.ending);

    const bool overlaps = std::ranges::any_of(
        report.faults, [](const Counterexample& each) { return each.fault != Fault::NoRowForRoll; });
    const bool mayBeInterrupted = m_withoutTriggers && !step.effects.isEmpty();
    if (!rowsInDoubt || !report.exhaustive || overlaps || mayBeInterrupted)
        return;
    for (int at = 0; at < step.rows.size(); ++at) {
        const Row& row = step.rows[at];
        if (graph.isJumpedTo(row.id) && !isRoll)
            break;
        if (graph.reaches(index, at) && !graph.isJumpedTo(row.id) && !report.rows.contains(row.id))
            m_findings << impossibleRowFinding(flow, step, row);
    }
}

void SearchChecker::examineLoops(int flowIndex, const FlowGraph& graph, OpenChecks& openChecks)
{
    const Flow& flow = m_compiled.design.flows[flowIndex];
    QList<StepId> suspects;
    for (const int index : graph.loopSuspects())
        suspects << flow.steps[index].id;
    if (suspects.isEmpty())
        return;

    QSet<StepId> inside(suspects.begin(), suspects.end());
    for (const Step& step : flow.steps) {
        const QList<const Step*> around = graph.loops().around(step.id);
        if (std::ranges::any_of(around, [&inside](const Step* each) { return inside.contains(each->id); }))
            inside << step.id;
    }
    m_probed.setFences(flow.id, [&](const SiteInfo& site) { return !inside.contains(site.place.step); });
    search::SearchPlan plan{flowIndex, suspects,
                            scaledBy(m_options, workForOneStep + (extraWorkPerStep * suspects.size())),
                            wholeRangeTried};
    if (graph.withEmptyDecks().loopSuspects().isEmpty() &&
        !search::survey(m_probed, search::startsOf(m_probed.compiled(), plan)).returnsCards)
        return;

    const search::SearchResult report = search::explore(m_probed, plan, m_budget);
    for (const Counterexample& counterexample : report.faults) {
        if (isLoopFault(counterexample.fault) && !report.lacksHistory)
            openChecks.leads << counterexample;
    }
    plan.work = scaledBy(m_options, workForOneFlow);
    if (!report.exhaustive && !search::alwaysHasWayOut(m_probed, plan, m_budget))
        openChecks.unsettled << suspects.first();
}

bool SearchChecker::runsItself(int flowIndex) const
{
    const FlowId flow = m_compiled.design.flows[flowIndex].id;
    return std::ranges::any_of(flowsCalledFrom(m_callers, flow),
                               [&](FlowId caller) { return m_callers.contains(caller, flow); });
}

search::SearchResult SearchChecker::searchWholeFlow(int flowIndex)
{
    if (!m_wholeFlows.contains(flowIndex)) {
        probedWhole().setFences({}, {});
        const std::int64_t work = scaledBy(
            m_options, workForOneFlow + (extraWorkPerStep * m_compiled.design.flows[flowIndex].steps.size()));
        m_wholeFlows[flowIndex] =
            search::explore(probedWhole(), {flowIndex, {}, work, wholeRangeTried}, m_budget);
        for (const Counterexample& counterexample : std::as_const(m_wholeFlows[flowIndex].faults))
            admit(counterexample, counterexample.guessed ? Evidence::Guessed : Evidence::Certain);
    }
    return m_wholeFlows[flowIndex];
}

void SearchChecker::searchFromStart(int flowIndex, const OpenChecks& openChecks)
{
    const Flow& flow = m_compiled.design.flows[flowIndex];
    const search::SearchResult report = searchWholeFlow(flowIndex);

    // If a parameter declares no range, use the values that its callers pass.
    const bool trustsCallers = std::ranges::any_of(flow.parameters, [](const Variable& parameter) {
        return parameter.type.kind == ValueType::Kind::Number && (!parameter.least || !parameter.most);
    });
    for (int caller = 0; trustsCallers && caller < m_compiled.design.flows.size(); ++caller) {
        if (m_callers.contains(flow.id, m_compiled.design.flows[caller].id))
            searchWholeFlow(caller);
    }
    if (report.complete)
        return;

    QList<StepId> open = openChecks.unsettled;
    for (const Counterexample& lead : openChecks.leads) {
        if (lead.guessed)
            open << lead.place.step;
        else
            admit(lead, lead.place.step == flow.start && isTableFault(lead.fault) ? Evidence::Certain
                                                                                  : Evidence::OutOfContext);
    }
    if (!open.isEmpty()) {
        m_findings << makeFinding(Problem::Code::SearchCutShort, Problem::Severity::Remark,
                                  {flow.id, open.first()},
                                  Tr::tr("The search of “%1” was cut short.").arg(displayName(flow)),
                                  Tr::tr("It has too many cases to try them all, so a gap, an overlap or an "
                                         "endless loop at step %1 may have been missed.")
                                      .arg(m_steps.value(open.first()).second->label));
    }
}

void SearchChecker::admit(const Counterexample& counterexample, Evidence evidence)
{
    if (counterexample.fault == Fault::EndlessTriggers && evidence == Evidence::Certain)
        m_endlessTriggers.try_emplace(counterexample.triggers, counterexample);
    const Step* step = m_steps.value(counterexample.place.step).second;
    if (counterexample.fault == Fault::EndlessLoop && m_endlessTables.contains(counterexample.place.step))
        return;
    if (!step || !(isTableFault(counterexample.fault) || isLoopFault(counterexample.fault)))
        return;
    const bool isAboutRoll = isTableFault(counterexample.fault) && counterexample.fault != Fault::NoColumn;
    if (isAboutRoll && (hasKnownRolls(*step) || m_brokenSteps.contains(step->id)))
        return;

    if (counterexample.guessesTurn) {
        m_inLaterTurns.append({counterexample, evidence});
        m_inLaterTurns.last().first.guessesTurn = false;
        return;
    }

    Case& known = m_cases[{step->id, counterexample.place.row, counterexample.fault}];
    if (evidence > known.evidence)
        known = {evidence, {}};
    if (evidence == known.evidence &&
        std::ranges::find(known.counterexamples, counterexample.value, &Counterexample::value) ==
            known.counterexamples.end())
        known.counterexamples << counterexample;
}

/// Whether another finding already reports it, with at least this evidence.
bool SearchChecker::isReported(const SuspectedFault& suspect, Evidence least) const
{
    const Fault fault = suspect.hazard.fault;
    const Step* step = m_steps.value(suspect.place.step).second;
    if (step && (m_brokenSteps.contains(step->id) ||
                 (fault == Fault::EndlessLoop && m_endlessTables.contains(step->id))))
        return true;
    // Odds that are wrong where they are declared are wrong at every use.
    const auto isInDeclaration = [](const Problem& problem) {
        return problem.code == Problem::Code::InvalidValue && problem.place.item;
    };
    if (suspect.hazard.silentFault == search::SilentFault::OddsOutOfRange)
        return std::ranges::any_of(m_compiled.problems, isInDeclaration);
    if (step && isTableFault(fault) && fault != Fault::NoColumn && hasKnownRolls(*step))
        return true;
    return std::ranges::any_of(m_cases, [&](const auto& entry) {
        return entry.second.evidence >= least && confirms(entry.second.counterexamples.first(), suspect);
    });
}

void SearchChecker::followPlay()
{
    const PlayCheckResult verdict = examinePlay(m_compiled, m_options, [this](const SuspectedFault& each) {
        return isReported(each, Evidence::Certain);
    });
    QList<SuspectedFault> told;
    for (const Counterexample& counterexample : verdict.counterexamples) {
        const SuspectedFault met{
            {counterexample.place.flow, counterexample.place.step, {}, counterexample.place.item},
            {counterexample.fault, counterexample.silentFault}};
        if (isTableFault(counterexample.fault) || isLoopFault(counterexample.fault)) {
            // A loop that is known may have been closed at another of its rows.
            if (isTableFault(counterexample.fault) || !isReported(met, Evidence::Certain))
                admit(counterexample, Evidence::Certain);
        } else if (counterexample.fault == Fault::EndlessTriggers) {
            admit(counterexample, Evidence::Certain);
        } else if (counterexample.fault != Fault::BrokenRule && counterexample.fault != Fault::BrokenJump &&
                   !told.contains(met) && !isGapInAxis(m_compiled, counterexample)) {
            told << met;
            // Reading a missing record is not reported separately if the same rule then faults because of it.
            const auto stops = [&](const Counterexample& other) {
                return confirms(other, {met.place, {Fault::NoValue}});
            };
            if (counterexample.silentFault != search::SilentFault::UnfoundRecord ||
                std::ranges::none_of(verdict.counterexamples, stops))
                m_findings << ruleFinding(m_compiled.design, counterexample);
        }
    }

    for (const auto& [counterexample, evidence] : std::as_const(m_inLaterTurns)) {
        if (!verdict.flowsOfTurns.contains(counterexample.place.flow))
            admit(counterexample, evidence);
    }

    // One remark is enough for a flow.
    QSet<FlowId> remarked;
    for (const Finding& finding : std::as_const(m_findings)) {
        if (finding.problem.code == Problem::Code::SearchCutShort)
            remarked << finding.problem.place.flow;
    }
    for (const SuspectedFault& suspect : verdict.open) {
        if (remarked.contains(suspect.place.flow) || isReported(suspect, Evidence::OutOfContext))
            continue;
        remarked << suspect.place.flow;
        m_findings << suspectedFaultFinding(m_compiled.design, suspect);
    }
}

/// The player may set triggers off by a correction, so their flows are tried even if no rule does.
void SearchChecker::examineTriggers()
{
    QSet<int> tried;
    for (const Trigger& trigger : m_compiled.design.triggers) {
        const int flow = indexOfName(m_compiled.symbols.flows, trigger.flow.text);
        if (trigger.once || flow < 0 || tried.contains(flow))
            continue;
        tried << flow;
        const search::SearchPlan plan{flow, {}, scaledBy(m_options, workForOneStep / 4), wholeRangeTried};
        for (const Counterexample& each : search::explore(probedWhole(), plan, m_budget).faults) {
            if (each.fault == Fault::EndlessTriggers && !each.guessed)
                admit(each, Evidence::Certain);
        }
    }
    for (const auto& [triggers, counterexample] : m_endlessTriggers)
        m_findings << endlessTriggersFinding(m_compiled.design, counterexample);
}

QList<Finding> SearchChecker::conclude()
{
    if (m_options.isCancelled())
        return m_findings;
    followPlay();
    examineTriggers();
    if (m_options.isCancelled())
        return {};
    for (const auto& [key, known] : m_cases) {
        const Counterexample& first = known.counterexamples.first();
        const auto [flow, step] = m_steps.value(first.place.step);
        const auto severity =
            known.evidence == Evidence::Certain ? Problem::Severity::Error : Problem::Severity::Warning;
        Finding finding = isLoopFault(first.fault) ? loopFinding(*flow, *step, first, severity)
                                                   : tableFinding(*step, known.counterexamples, severity);
        if (known.evidence != Evidence::Certain) {
            const QString possibleFault =
                u' ' + (known.evidence == Evidence::Guessed
                            ? Tr::tr("If that cannot happen, give the value a range.")
                            : Tr::tr("The search was cut short before it could tell "
                                     "whether earlier steps rule that out."));
            finding.detail += possibleFault;
            finding.problem.message += possibleFault;
        }
        m_findings << finding;
    }
    return m_findings;
}

} // namespace clockmaker
