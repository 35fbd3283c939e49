#include "core/render/print/chart/content/chart_plan.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/render/print/chart/content/used_parts.h"

namespace clockmaker::print {
namespace {

constexpr qsizetype mostStepsInPlace = 3;
constexpr qsizetype mostStepsInBand = 8;

/// Where a flow is run, and what follows.
struct CallSite {
    const Flow* caller = nullptr;
    FlowCall call;
    StepId loop; ///< The band that the callee would be drawn in.
    QList<Way> after;
    bool isPass = false;
    bool canJump = false; ///< An arrow could stand for it.
};

/// A flow that is drawn where it is run.
struct Placed {
    QList<Target> start;
    bool isAsCalled = false; ///< Its words give the values that are passed.
};

/// What the arrow that stands for a call cannot show.
QString wordsOfJump(const FlowCall& call, const Placed& placed)
{
    const QString terms = placed.isAsCalled ? call.termsInPlace : call.terms;
    if (terms.isEmpty())
        return {};
    //: Beside an arrow. %1 is "twice", "for each unit" or "if it rains".
    const QString repeated = Tr::tr("Do the next step %1");
    //: Beside an arrow to a flow. %1 is its title, and %2 is "for the enemy".
    const QString once = Tr::tr("%1 (%2)", "a flow and its terms");
    return call.isOnce ? once.arg(displayName(*call.flow), terms) : repeated.arg(terms);
}

bool hasForksOrCalls(const FlowPlan& plan)
{
    bool found = false;
    for (const StepPlan& step : plan.steps) {
        found = found || !step.calls.isEmpty();
        forEachBranch(step, [&found](const Branch& branch) {
            found = found || !branch.calls.isEmpty() || branch.ways.size() > 1 || branch.targets().size() > 1;
        });
        for (const RowPlan& row : step.rows)
            found = found || (row.otherwise && Branch{.ways = *row.otherwise}.targets().size() != 1);
    }
    return found || plan.start.size() > 1;
}

class ChartPlanner {
public:
    explicit ChartPlanner(const PrintedDesign& printedDesign) : m_printed(printedDesign) {}

    ChartPlan plan()
    {
        const Design& design = m_printed.design();
        if (m_printed.isWholeDesign()) {
            addOccasions();
        } else {
            m_plan.chosen = findByName(design.flows, m_printed.settings().flow.text);
            addRoot(m_plan.chosen);
        }
        addTriggers();
        if (m_printed.isWholeDesign())
            addFlowsThatNothingRuns();

        for (QList<const Flow*> pending(m_roots.crbegin(), m_roots.crend()); !pending.isEmpty();) {
            const Flow* flow = pending.takeLast();
            if (m_drawn.contains(flow))
                continue;
            m_drawn << flow;
            m_plan.sections << sectionOf(*flow);
            QList<const Flow*> cited = calleesOf(m_plan.sections.last().steps);
            cited.removeIf([this](const Flow* callee) { return m_rootSet.contains(callee); });
            std::ranges::reverse(cited);
            pending += cited;
        }
        return m_plan;
    }

private:
    static QList<const Flow*> calleesOf(const QList<StepPlan>& steps)
    {
        QList<const Flow*> callees;
        const auto add = [&callees](const QList<FlowCall>& calls) {
            for (const FlowCall& call : calls)
                callees << call.flow;
        };
        for (const StepPlan& step : steps) {
            add(step.calls);
            forEachBranch(step, [&add](const Branch& branch) { add(branch.calls); });
        }
        return callees;
    }

    void addOccasions()
    {
        const Design& design = m_printed.design();
        const Wording& words = m_printed.words();
        addRoot(openingFlow(design));
        for (const Clock& clock : design.clocks) {
            for (const Phase& phase : clock.phases) {
                if (isInPlay(m_printed, clock.runsWhile, *clock.paper) &&
                    isInPlay(m_printed, phase.when, *phase.paper))
                    addRoot(words.flowNamed(phase.flow));
            }
        }
        for (const Action& action : design.actions) {
            if (isInPlay(m_printed, action.when, *action.paper))
                addRoot(words.flowNamed(action.flow));
        }
    }

    /// One trigger's flow can fire another.
    void addTriggers()
    {
        const QList<Trigger>& triggers = m_printed.design().triggers;
        for (qsizetype known = -1; !triggers.isEmpty() && known < m_plan.triggers.size();) {
            known = m_plan.triggers.size();
            const QSet<ItemId> stirred =
                m_plan.chosen ? partsStirredBy(m_printed, m_surveyed) : QSet<ItemId>();
            for (const Trigger& trigger : triggers) {
                const Flow* flow = m_printed.words().flowNamed(trigger.flow);
                if (!flow || flow->paper->isLeftOut || (m_plan.chosen && !stirred.contains(trigger.id)) ||
                    m_plan.triggers.contains(&trigger) || !isInPlay(m_printed, trigger.when, *trigger.paper))
                    continue;
                m_plan.triggers << &trigger;
                addRoot(flow);
            }
        }
    }

    /// The designer has yet to say when they are played, or leaves that to the player.
    void addFlowsThatNothingRuns()
    {
        QSet<FlowId> named;
        for (const Usage& usage : m_printed.position().compiled->usages) {
            if (usage.flow != usage.place.flow)
                named << usage.flow;
        }
        for (const Flow* flow : m_printed.flows()) {
            if (!named.contains(flow->id))
                addRoot(flow);
        }
        if (m_roots.isEmpty())
            addRoot(m_printed.flows().value(0));
    }

    /// Plans it and all that it runs.
    void addRoot(const Flow* root)
    {
        if (!root || root->steps.isEmpty() || m_rootSet.contains(root) ||
            (root->paper->isLeftOut && root != m_plan.chosen))
            return;
        m_roots << root;
        m_rootSet << root;
        for (QList<const Flow*> pending{root}; !pending.isEmpty();) {
            const Flow* flow = pending.takeLast();
            if (m_flows.contains(flow))
                continue;
            const FlowPlan& plan =
                m_flows.emplace(flow, planOfFlow(m_printed, ChartWording(m_printed, *flow))).first->second;
            m_surveyed.add(plan.told);
            noteCalls(plan);
            pending += calleesOf(plan.steps);
        }
    }

    void noteCalls(const FlowPlan& plan)
    {
        for (const StepPlan& step : plan.steps) {
            for (const FlowCall& call : step.calls)
                m_sites[call.flow] << CallSite{plan.flow, call};
            const auto note = [&](const Branch& branch, bool isPass, bool leaves) {
                for (const FlowCall& call : branch.calls) {
                    const bool canJump = leaves && &call == &branch.calls.last() && !call.run->alongside &&
                                         branch.leadsStraightOn() && !branch.endsGame && call.order.isLast();
                    m_sites[call.flow] << CallSite{plan.flow,   call,   isPass ? step.step->id : step.loop,
                                                   branch.ways, isPass, canJump};
                }
            };
            note(step.pass, true, true);
            for (const RowPlan& row : step.rows)
                note(row.branch, false, row.then == RowPlan::Then::Leave);
        }
    }

    /// Whether one drawing of the flow, with arrows in and out, is right for every call of it.
    bool fitsInPlace(const Flow& flow) const
    {
        const QList<CallSite> sites = m_sites.value(&flow);
        if (m_rootSet.contains(&flow) || sites.isEmpty())
            return false;
        const FlowPlan& plan = m_flows.at(&flow);
        const CallSite& first = sites.first();
        if (first.caller == &flow ||
            plan.steps.size() > (first.isPass ? mostStepsInBand : mostStepsInPlace) ||
            (!first.after.isEmpty() && hasForksOrCalls(plan)))
            return false;
        const bool canRepeat = first.after.isEmpty() && plan.steps.size() == 1;
        return std::ranges::all_of(sites, [&](const CallSite& site) {
            return site.canJump && site.caller == first.caller && site.loop == first.loop &&
                   site.after == first.after && (site.call.isOnce || canRepeat);
        });
    }

    /// In which its parameters read as what is passed, if every call passes the same.
    std::optional<FlowPlan> planAsCalled(const Flow& flow, const ChartWording& caller) const
    {
        const QList<CallSite> sites = m_sites.value(&flow);
        const FlowCall& first = sites.first().call;
        const bool passesTheSame = std::ranges::all_of(
            sites, [&first](const CallSite& site) { return *site.call.run == *first.run; });
        const FlowPlan& general = m_flows.at(&flow);
        if (!passesTheSame || hasForksOrCalls(general) || general.callsItself)
            return {};
        FlowPlan plan = planOfFlow(m_printed, caller.calledBy(*first.step, *first.run, flow));
        return hasForksOrCalls(plan) ? std::nullopt : std::optional(plan);
    }

    SectionPlan sectionOf(const Flow& flow)
    {
        const FlowPlan& plan = m_flows.at(&flow);
        m_plan.told.add(plan.told);
        SectionPlan section{&flow, plan.start, plan.steps};
        QHash<const Flow*, std::optional<Placed>> placed;
        for (qsizetype i = 0; i < section.steps.size(); ++i) {
            QList<StepPlan> added;
            StepPlan& step = section.steps[i];
            forEachBranch(step, [&](Branch& branch) {
                if (branch.calls.isEmpty())
                    return;
                const Flow& callee = *branch.calls.last().flow;
                if (!placed.contains(&callee)) {
                    const StepId loop = &branch == &step.pass ? step.step->id : step.loop;
                    placed.insert(&callee, placeIfItFits(callee, *step.flow, loop, branch.ways, added));
                }
                const FlowCall call = branch.calls.last();
                if (const std::optional<Placed> place = placed.value(&callee))
                    jumpInsteadOfCalling(branch, place->start, wordsOfJump(call, *place));
            });
            section.steps += added;
        }
        return section;
    }

    /// Adds the callee's steps to `steps`, with `after` at its endings.
    std::optional<Placed> placeIfItFits(const Flow& callee, const Flow& caller, StepId loop,
                                        const QList<Way>& after, QList<StepPlan>& steps)
    {
        if (!fitsInPlace(callee))
            return {};
        const std::optional<FlowPlan> asCalled = planAsCalled(callee, m_flows.at(&caller).wording);
        FlowPlan plan = asCalled.value_or(m_flows.at(&callee));
        m_plan.told.add(plan.told);
        for (StepPlan& step : plan.steps) {
            step.isNumbered = false;
            if (step.isUntitled() && step.kind() != kindOf<CheckRule> &&
                step.step->id == plan.start.value(0).step)
                step.words.title.text = titleOf(m_printed, callee).text;
            if (step.loop)
                continue;
            step.loop = loop;
            for (RowPlan& row : step.rows) {
                Branch& branch = row.branch;
                if (after.isEmpty() || row.then != RowPlan::Then::Leave || branch.endsGame)
                    continue;
                if (branch.ways.isEmpty())
                    branch.ways = after;
                else if (branch.ways.first().to.isEmpty())
                    branch.ways.first().to = after.first().to;
            }
        }
        steps += plan.steps;
        return Placed{plan.start, asCalled.has_value()};
    }

    const PrintedDesign& m_printed;
    ChartPlan m_plan;
    QList<const Flow*> m_roots;
    QSet<const Flow*> m_rootSet;
    std::unordered_map<const Flow*, FlowPlan> m_flows;
    QHash<const Flow*, QList<CallSite>> m_sites;
    ToldRules m_surveyed; ///< Of every flow that is planned.
    QSet<const Flow*> m_drawn;
};

} // namespace

ChartPlan planOfChart(const PrintedDesign& printedDesign)
{
    return ChartPlanner(printedDesign).plan();
}

bool isInPlay(const PrintedDesign& printedDesign, const Expression& when, const Paper& paper)
{
    return !paper.isLeftOut && printedDesign.settled(when, printedDesign.words().scope()) != false;
}

} // namespace clockmaker::print
