#include "core/render/print/prose/brief_prose.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"

namespace clockmaker::print {
namespace {

TextRuns styledRuns(const StyledText& text)
{
    TextRuns runs;
    for (const StyledSpan& span : text) {
        const bool isJoined =
            !runs.isEmpty() && !runs.last().text.endsWith(u' ') && !span.text.startsWith(u' ');
        runs << TextRun{.text = span.text,
                        .role = span.isBold ? TextRole::Badge : TextRole::Secondary,
                        .isJoined = isJoined};
    }
    return runs;
}

} // namespace

TextRuns runsOf(const ChartWords& words)
{
    TextRuns runs = styledRuns(words.text);
    if (!words.footnote.isEmpty())
        runs << quiet(u'(' + withoutStyle(words.footnote) + u')');
    return runs;
}

QString paperTitle(const PrintedDesign& printedDesign, const Item& part)
{
    return withoutStyle(
        wordsFor(printedDesign, *part.paper, {.owner = {{.item = part.id}}}, {{displayName(part)}}).text);
}

BriefProse::BriefProse(const PrintedDesign& printedDesign, const Flow& flow, bool namesSteps)
    : m_printedDesign(printedDesign), m_wording(printedDesign, flow), m_namesSteps(namesSteps)
{}

bool BriefProse::isWorthNaming(const Flow& callee) const
{
    const ChartWording wording(m_printedDesign, callee);
    return !callee.paper->isLeftOut && std::ranges::any_of(callee.steps, [&wording](const Step& step) {
        const auto runsFlow = [](const Effect& effect) { return footprintOf(effect).runs != nullptr; };
        return !wording.isSilent(step) || std::ranges::any_of(step.effects, runsFlow);
    });
}

TextRuns BriefProse::calls(const Step& step, const QList<Effect>& effects) const
{
    TextRuns runs;
    for (const Effect& effect : effects) {
        const RunFlow* run = footprintOf(effect).runs;
        const Flow* callee = run ? m_printedDesign.words().flowNamed(run->flow) : nullptr;
        if (!callee || m_wording.settled(step, effect.when) == false || !isWorthNaming(*callee))
            continue;
        const ChartWords title = wordsFor(m_printedDesign, *callee->paper, {.owner = {{.flow = callee->id}}},
                                          {{displayName(*callee)}});
        runs << TextRun{Tr::tr("Run “%1”").arg(withoutStyle(title.text)), TextRole::Badge, Tone::Call,
                        TextRun::Look::Plain, "call"}
             << quiet(m_wording.termsOf(step, effect));
    }
    return runs;
}

TextRuns BriefProse::jumps(const Step& step, const QList<Jump>& jumps) const
{
    const Flow& flow = m_wording.flow();
    TextRuns runs;
    for (const Jump& jump : jumps) {
        if (m_wording.settled(step, jump.when) == false)
            continue;
        const PrintedStep* target = m_printedDesign.description(flow, jump.to.step);
        const QString label = targetLabel(target ? &target->source : nullptr, jump.to);
        if (!runs.isEmpty())
            runs << quiet(Tr::tr("and", "between two jumps"));
        runs << TextRun{.text = Tr::tr("go to %1").arg(label),
                        .role = TextRole::Badge,
                        .look = m_namesSteps ? TextRun::Look::Plain : TextRun::Look::Chip,
                        .step = jump.to.step,
                        .unbroken = true};
        const QString title = target && m_namesSteps && !jump.to.row
                                  ? withoutStyle(wordsOf(target->source).title.text)
                                  : QString();
        if (!title.isEmpty() && title != label)
            runs << TextRun{.text = u'(' + title + u')', .tone = Tone::Secondary, .unbroken = true};
        runs += runsOf(m_wording.conditionOf(step, jump));
    }
    return runs;
}

TextRuns BriefProse::exit(const Step& step, const Exit& exit) const
{
    TextRuns runs;
    for (const Wait& wait : exit.waits) {
        if (!runs.isEmpty())
            runs << quiet(Tr::tr("or", "between two waits"));
        const bool leadsOn = !wait.jumps.isEmpty() || (!exit.jumps.isEmpty() && &wait == &exit.waits.last());
        runs << TextRun{.text = withoutStyle(m_wording.waitOf(step, wait)) + (leadsOn ? "," : ""),
                        .icon = "wait"};
        if (std::ranges::any_of(exit.waits, [](const Wait& each) { return !each.jumps.isEmpty(); }))
            runs += jumps(step, wait.jumps.isEmpty() ? exit.jumps : wait.jumps);
    }
    if (std::ranges::all_of(exit.waits, &QList<Jump>::isEmpty, &Wait::jumps))
        runs += jumps(step, exit.jumps);
    if (!runs.isEmpty() && runs.first().look == TextRun::Look::Plain)
        runs.first().text = capitalised(runs.first().text);
    return runs;
}

TextRuns BriefProse::failure(const Step& step, const Row& row) const
{
    const TextRuns runs = jumps(step, elseJumps(step, row));
    //: After a row that holds only some of the time. "go to 3" follows.
    return runs.isEmpty() ? runs : TextRuns{quiet(Tr::tr("If that fails,"))} + runs;
}

} // namespace clockmaker::print
