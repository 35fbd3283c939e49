#include "core/render/print/chart/content/flow_plan.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/render/print/chart/content/fusion.h"
#include "core/render/print/chart/content/joined_words.h"
#include "core/render/print/chart/content/ways.h"
#include "core/steps/loops.h"

namespace clockmaker::print {
namespace {

using TargetKey = std::pair<StepId, RowId>;

TargetKey keyOf(const Target& target)
{
    return {target.step, target.row};
}

/// Where a trail goes if nobody waits or tests anything.
QList<Target> usualTargets(const QList<Way>& ways)
{
    const auto found = std::ranges::find_if_not(ways, &QList<Target>::isEmpty, &Way::to);
    return found == ways.end() ? QList<Target>() : found->to;
}

class FlowPlanner {
public:
    FlowPlanner(const PrintedDesign& printedDesign, const ChartWording& wording)
        : m_printed(printedDesign), m_wording(wording), m_flow(wording.flow())
    {
        for (const Step& step : m_flow.steps)
            m_steps.insert(step.id, &step);
    }

    FlowPlan plan()
    {
        FlowPlan plan{.flow = &m_flow, .wording = m_wording};
        plan.start =
            shownAt({Target{m_steps.contains(m_flow.start) ? m_flow.start : m_flow.steps.first().id}});

        const Loops loops(m_flow);
        QHash<StepId, StepPlan> shown;
        for (QList<Target> pending = plan.start; !pending.isEmpty();) {
            const StepId id = pending.takeLast().step;
            if (shown.contains(id))
                continue;
            StepPlan step = draftOf(*m_steps.value(id)).plan;
            const Step* loop = loops.ownerOf(id);
            step.loop = loop ? loop->id : StepId();
            const auto follow = [&](QList<Way>& ways) {
                redirect(ways);
                for (const Way& way : std::as_const(ways))
                    pending += way.to;
            };
            follow(step.pass.ways);
            for (RowPlan& row : step.rows) {
                follow(row.branch.ways);
                if (row.otherwise)
                    follow(*row.otherwise);
                if (!loop && isTailCall(row)) {
                    const QString terms = row.branch.calls.last().terms;
                    //: A flow begins again. %1 is how it then differs: "again for the enemy".
                    const QString again = terms.isEmpty() ? terms : Tr::tr("again %1").arg(terms);
                    jumpInsteadOfCalling(row.branch, plan.start, again);
                    plan.callsItself = true;
                }
            }
            shown.insert(id, step);
        }
        for (const Step& step : m_flow.steps) {
            if (shown.contains(step.id))
                plan.steps << shown.take(step.id);
        }
        plan.told = m_told;
        return plan;
    }

private:
    struct Draft {
        StepPlan plan;
        bool isSkipped = false;
        QSet<RowId> rows;
    };

    const Draft& draftOf(const Step& step)
    {
        if (const auto known = m_drafts.find(&step); known != m_drafts.end())
            return known->second;
        ToldRules told;
        Draft draft{planOfStep(m_printed, m_wording, step, told)};
        draft.isSkipped = step.paper->isLeftOut || saysNothing(draft.plan);
        if (!draft.isSkipped)
            fuseWithCallee(m_printed, m_wording, draft.plan, told);
        if (!step.paper->isLeftOut)
            m_told.add(told);
        for (const RowPlan& row : std::as_const(draft.plan.rows))
            draft.rows << row.place.row;
        return m_drafts.emplace(&step, std::move(draft)).first->second;
    }

    bool saysNothing(const StepPlan& plan) const
    {
        const Step& step = *plan.step;
        const Branch& first = plan.rows.first().branch;
        const bool leadsOneWay = std::ranges::all_of(plan.rows, [&first](const RowPlan& row) {
            return row.branch.calls.isEmpty() && row.branch.ways == first.ways && !row.branch.endsGame &&
                   row.otherwise.value_or(first.ways) == first.ways;
        });
        if (!leadsOneWay || !first.leadsStraightOn() || !plan.calls.isEmpty() || !plan.pass.isSilent() ||
            !plan.pass.ways.isEmpty() || !step.picture.isEmpty())
            return false;
        const bool isWordless =
            plan.words.lead.isEmpty() && plan.words.shared.isEmpty() &&
            std::ranges::all_of(plan.rows, [](const RowPlan& row) { return row.branch.isSilent(); });
        if (plan.hasNoPass)
            return isWordless;
        if (step.kind() == kindOf<CheckRule> && plan.rows.size() == 1 && isWordless &&
            !plan.words.title.isOwn)
            return true;
        const auto runsFlow = [](const Effect& effect) { return footprintOf(effect).runs != nullptr; };
        const bool mayHaveFolded = std::ranges::any_of(step.effects, runsFlow) ||
                                   std::ranges::any_of(step.rows, [&](const Row& row) {
                                       return std::ranges::any_of(row.effects, runsFlow);
                                   });
        return (isWordless || !mayHaveFolded) && m_wording.isSilent(step);
    }

    bool isTailCall(const RowPlan& row) const
    {
        if (row.then != RowPlan::Then::Leave || !row.branch.ways.isEmpty() || row.branch.calls.isEmpty())
            return false;
        const FlowCall& call = row.branch.calls.last();
        return call.flow == &m_flow && call.isOnce && call.order.isLast() && !row.branch.endsGame;
    }

    /// Where a trail goes on to from a target that is not shown. No value if it is shown.
    std::optional<QList<Target>> beyond(const Target& target)
    {
        const Step* step = m_steps.value(target.step);
        if (!step)
            return QList<Target>();
        const Draft& draft = draftOf(*step);
        if (!draft.isSkipped && (!target.row || draft.rows.contains(target.row)))
            return {};

        const int index = indexOfId(step->rows, target.row);
        if (index < 0 && !draft.isSkipped)
            return QList<Target>{{step->id}};
        if (index >= 0 && !kindInfo(step->kind()).jumpsTestRow)
            return usualTargets(waysOf(m_wording, *step, effectiveExit(*step, step->rows[index]), {}));
        if (draft.isSkipped) {
            const auto usual = std::ranges::find_if(
                draft.plan.rows, [](const RowPlan& row) { return row.alwaysHolds() && !row.isFallback(); });
            return usualTargets(
                (usual == draft.plan.rows.end() ? draft.plan.rows.last() : *usual).branch.ways);
        }
        for (qsizetype below = index + 1; below < step->rows.size(); ++below) {
            if (draft.rows.contains(step->rows[below].id))
                return QList<Target>{{step->id, step->rows[below].id}};
        }
        return usualTargets(waysOf(m_wording, *step, step->exit, {}));
    }

    /// Follows what is not shown for as long as it leads one way. Each chain is walked only once.
    Target endOfChain(Target target)
    {
        QSet<TargetKey> walked;
        while (!walked.contains(keyOf(target))) {
            if (const auto known = m_chainEnds.constFind(keyOf(target)); known != m_chainEnds.cend()) {
                target = *known;
                break;
            }
            const std::optional<QList<Target>> next = beyond(target);
            if (!next || next->size() != 1)
                break;
            walked << keyOf(target);
            target = next->first();
        }
        for (const TargetKey& key : std::as_const(walked))
            m_chainEnds.insert(key, target);
        return target;
    }

    QList<Target> shownAt(QList<Target> targets)
    {
        QList<Target> shown;
        QSet<TargetKey> seen;
        for (qsizetype i = 0; i < targets.size(); ++i) {
            const Target target = endOfChain(targets[i]);
            if (seen.contains(keyOf(target)))
                continue;
            seen << keyOf(target);
            if (const std::optional<QList<Target>> next = beyond(target))
                targets += *next;
            else
                shown << Target{target.step, target.row};
        }
        return shown;
    }

    void redirect(QList<Way>& ways)
    {
        for (Way& way : ways) {
            if (way.to.removeIf([this](const Target& to) { return !m_steps.contains(to.step); }) > 0)
                addSentence(way.words.text, plainWords(Tr::tr("the next step is missing")));
            way.to = shownAt(way.to);
        }
        ways.removeIf([](const Way& way) { return way.to.isEmpty() && way.words.isEmpty(); });
    }

    const PrintedDesign& m_printed;
    const ChartWording& m_wording;
    const Flow& m_flow;
    QHash<StepId, const Step*> m_steps;
    std::unordered_map<const Step*, Draft> m_drafts;
    QHash<TargetKey, Target> m_chainEnds;
    ToldRules m_told;
};

} // namespace

FlowPlan planOfFlow(const PrintedDesign& printedDesign, const ChartWording& wording)
{
    if (wording.flow().steps.isEmpty())
        return {.flow = &wording.flow(), .wording = wording};
    return FlowPlanner(printedDesign, wording).plan();
}

void jumpInsteadOfCalling(Branch& branch, const QList<Target>& start, const QString& terms)
{
    branch.calls.removeLast();
    if (!branch.result.isOwn)
        addSentence(branch.result.text, plainWords(terms));
    if (!start.isEmpty())
        branch.ways = {Way{.to = start}};
}

} // namespace clockmaker::print
