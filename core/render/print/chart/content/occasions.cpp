#include "core/render/print/chart/content/occasions.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/render/print/chart/content/joined_words.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"

namespace clockmaker::print {
namespace {

constexpr qsizetype mostPhasesInLeads = 3;

/// Empty if it always holds.
QString openCondition(const PrintedDesign& printedDesign, const Expression& when)
{
    if (when.isEmpty() || printedDesign.settled(when, printedDesign.words().scope()) == true)
        return {};
    QString words = briefCondition(printedDesign, when);
    if (words.size() > 1 && words[1].isLower())
        words[0] = words[0].toLower();
    return words;
}

QString onlyIf(const PrintedDesign& printedDesign, const QString& occasion, const Expression& when)
{
    const QString condition = openCondition(printedDesign, when);
    if (alreadySays(plainWords(occasion), plainWords(condition)))
        return occasion;
    //: When a flow is played, and a condition: "each turn, if it rains".
    return Tr::tr("%1, if %2").arg(occasion, condition);
}

QString placeInTurn(const QString& eachTurn, qsizetype index, qsizetype count)
{
    if (count == 1)
        return eachTurn;
    //: %1 is "each turn".
    const QString first = Tr::tr("first in %1");
    //: %1 is "each turn".
    const QString second = Tr::tr("second in %1");
    //: %1 is "each turn".
    const QString last = Tr::tr("last in %1");
    if (index == 0)
        return first.arg(eachTurn);
    return (index + 1 == count ? last : second).arg(eachTurn);
}

} // namespace

Occasions::Occasions(const PrintedDesign& printedDesign, const ChartPlan& plan) : m_printed(printedDesign)
{
    const Design& design = printedDesign.design();
    for (const SectionPlan& section : plan.sections)
        m_shown << section.flow;

    if (!plan.chosen) {
        if (const Flow* opening = openingFlow(design); opening && m_shown.size() > 1)
            m_words[opening] << ChartWords{plainWords(Tr::tr("at the start"))};
        for (const Clock& clock : design.clocks) {
            if (isInPlay(printedDesign, clock.runsWhile, *clock.paper))
                addClock(clock);
        }
        for (const Action& action : design.actions) {
            const Flow* flow = shownFlow(action.flow);
            if (!flow || !isInPlay(printedDesign, action.when, *action.paper))
                continue;
            const QString named = displayName(action);
            const bool isNamedAlike = alreadySays(plainWords(named), plainWords(displayName(*flow))) ||
                                      alreadySays(plainWords(displayName(*flow)), plainWords(named));
            add(flow, action.id, *action.paper,
                onlyIf(printedDesign, isNamedAlike ? Tr::tr("at any time") : named, action.when));
        }
    }
    for (const Trigger* trigger : plan.triggers) {
        const QString form = trigger->once ? Tr::tr("once, as soon as %1") : Tr::tr("as soon as %1");
        add(shownFlow(trigger->flow), trigger->id, *trigger->paper,
            grammar().mended(form.arg(openCondition(printedDesign, trigger->when))));
    }
}

void Occasions::addClock(const Clock& clock)
{
    QList<const Phase*> phases;
    QSet<const Flow*> flows;
    bool hasText = false;
    for (const Phase& phase : clock.phases) {
        const Flow* flow = shownFlow(phase.flow);
        if (!isInPlay(m_printed, phase.when, *phase.paper) ||
            (!flow && !phase.flow.isEmpty() && phase.text.isEmpty()))
            continue;
        phases << &phase;
        flows << flow;
        hasText = hasText || !flow || !phase.paper->result.value_or(phase.text).isEmpty();
    }
    if (hasText || phases.size() > mostPhasesInLeads || flows.size() < phases.size()) {
        m_sequences.emplaceBack(&clock, phases);
        for (const Phase* phase : std::as_const(phases))
            m_parts << phase->id;
        return;
    }
    for (qsizetype i = 0; i < phases.size(); ++i) {
        const Phase& phase = *phases[i];
        const bool repeatsClock =
            openCondition(m_printed, phase.when).startsWith(openCondition(m_printed, clock.runsWhile));
        const QString eachTurn = eachTurnOf(clock, repeatsClock ? Expression() : clock.runsWhile);
        add(shownFlow(phase.flow), phase.id, *phase.paper,
            onlyIf(m_printed, placeInTurn(eachTurn, i, phases.size()), phase.when));
    }
}

void Occasions::add(const Flow* flow, ItemId part, const Paper& paper, const QString& words)
{
    m_parts << part;
    m_words[flow] << wordsFor(m_printed, paper, {{{.item = part}}, Paper::Slot::When}, plainWords(words));
}

ChartWords Occasions::of(const Flow& flow) const
{
    const QList<ChartWords> occasions = m_words.value(&flow);
    if (occasions.size() == 1 && !flow.paper->lead)
        return occasions.first();
    StyledText all;
    for (const ChartWords& occasion : occasions)
        addPhrase(all, QStringLiteral("; "), occasion.text);
    return wordsFor(m_printed, *flow.paper, {{{flow.id}}, Paper::Slot::Lead}, all);
}

void Occasions::addTurnSequences(BoxList& boxes) const
{
    for (const auto& [clock, phases] : m_sequences) {
        const Place place{.item = clock->id};
        ChartBox box{.key = {place},
                     .kind = kindOf<SayRule>,
                     .title = wordsFor(m_printed, *clock->paper, {{place}, Paper::Slot::Lead},
                                       withCapital(plainWords(eachTurnOf(*clock, clock->runsWhile))))};
        for (const Phase* phase : phases) {
            box.lines << lineOf(*phase);
            box.lines.last().marker = phases.size() > 1 ? QString::number(box.lines.size()) : QString();
        }
        boxes.add(box, clock->paper->places);
    }
}

ChartLine Occasions::lineOf(const Phase& phase) const
{
    const PaperOwner owner{{.item = phase.id}};
    const Flow* flow = shownFlow(phase.flow);
    StyledText said = plainWords(briefText(m_printed, phase.text));
    if (said.isEmpty() && !flow)
        said = plainWords(phase.title);
    ChartLine line{.when = wordsFor(m_printed, *phase.paper, {owner, Paper::Slot::When}),
                   .result = wordsFor(m_printed, *phase.paper, {owner, Paper::Slot::Result}, said)};
    if (const QString condition = openCondition(m_printed, phase.when); !condition.isEmpty())
        fillIfEmpty(line.when, capitalised(Tr::tr("if %1").arg(condition)));
    if (flow)
        line.result = withCitations(m_printed, line.result, {FlowCall{flow}});
    return line;
}

QString Occasions::eachTurnOf(const Clock& clock, const Expression& when) const
{
    //: %1 is the word for one turn of a clock: "each move".
    const QString each = Tr::tr("each %1").arg(turnWord(m_printed.design(), {clock.name}));
    return onlyIf(m_printed, each, when);
}

const Flow* Occasions::shownFlow(const Name& name) const
{
    const Flow* flow = m_printed.words().flowNamed(name);
    return m_shown.contains(flow) ? flow : nullptr;
}

} // namespace clockmaker::print
