#include "core/render/print/prose/reference_sections.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/render/print/prose/deck_rules.h"
#include "core/wording/grammar.h"
#include "core/wording/standing_rules.h"
#include "core/wording/titles.h"
#include "core/wording/wording.h"

#include <QHash>
#include <QMap>
#include <QRegularExpression>

namespace clockmaker::print {
namespace {

constexpr qreal headingLine = 20;
constexpr qreal entryGap = 2;
constexpr qreal spaceAboveSection = 10;

/// The title, followed by the parameters that it does not already mention.
template <class Part>
QString withParameters(const Part& part)
{
    QStringList names;
    for (const Variable& parameter : part.parameters) {
        if (parameter.title.isEmpty() || !part.title.contains(parameter.title, Qt::CaseInsensitive))
            names << grammar().definite(wordsFor(parameter));
    }
    return names.isEmpty() ? displayName(part) : Tr::tr("%1 for %2").arg(displayName(part), listed(names));
}

/// Whether the question has no word that its title lacks, so that explaining one by the other says nothing.
bool onlyRestatesTitle(const Question& question)
{
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    const QStringList known = displayName(question).toLower().split(gap, Qt::SkipEmptyParts);
    return std::ranges::all_of(question.text.text.toLower().split(gap, Qt::SkipEmptyParts),
                               [&known](const QString& word) { return known.contains(word); });
}

/// Empty for the usual span, which is what a reader would assume.
QString howLongItLasts(const Question& question)
{
    switch (question.lasts) {
    case Question::Lasts::Turn: return Tr::tr("The answer holds for the rest of the turn.");
    case Question::Lasts::Game: return Tr::tr("The answer holds for the whole game.");
    case Question::Lasts::Trail: break;
    }
    return {};
}

/// A flow's subject, parameters and locals, as sentences.
QStringList givensOf(const Wording& names, const Flow& flow)
{
    QStringList sentences;
    if (const Subject& subject = flow.subject; !subject.sheet.isEmpty()) {
        const QString noun = names.nounsOf(subject.sheet).one;
        const QString called = names.recordName(subject.as, subject.sheet);
        //: %1 is what a sheet's records are called: "For one nation."
        const QString plain = Tr::tr("For one %1.").arg(noun);
        //: "For one diplomat, called “the envoy”."
        const QString named = Tr::tr("For one %1, called “%2”.").arg(noun, called);
        sentences << (called.isEmpty() ? plain : named);
    }
    QStringList given;
    for (const Variable& parameter : flow.parameters) {
        const bool isCount = parameter.type.kind == ValueType::Kind::Number;
        const QString words =
            grammar().definite(isCount ? grammar().asQuantity(wordsFor(parameter)) : wordsFor(parameter));
        if (parameter.type.kind == ValueType::Kind::YesNo)
            given << Tr::tr("yes or no for “%1”").arg(wordsFor(parameter));
        else
            given << (parameter.value.isEmpty() || parameter.value.text == hiddenMark
                          ? words
                          : Tr::tr("%1 (%2 unless given)").arg(words, parameter.value.text));
    }
    if (!given.isEmpty()) {
        //: %1 lists a flow's parameters: "It needs the host and the level (3 unless given)."
        sentences << Tr::tr("It needs %1.").arg(listed(given));
    }
    for (const Variable& local : flow.locals) {
        if (local.value.text == hiddenMark)
            sentences << Tr::tr("“%1” is hidden.").arg(displayName(local));
        else if (!local.value.isEmpty())
            sentences << Tr::tr("“%1” starts as %2.").arg(displayName(local), local.value.text);
    }
    return sentences;
}

struct SignsUsed {
    QMap<StepKind, QString> kinds; ///< With how to read each.
    bool waits = false;
    bool forks = false;
    bool calls = false;
    bool off = false;
    bool secrets = false;
    bool blanks = false;
    bool rowJumps = false;
    bool loops = false;

    void notice(const PrintedDesign& printedDesign, const PrintedStep& step)
    {
        kinds.insert(step.kind, step.rule.legend);
        secrets = secrets || step.isSecret;
        loops = loops || step.loop.each;
        forks = forks || step.rule.body.size() > 1;
        notice(step.text, step.sharedExit);
        notice({}, {.jumps = step.rule.body});
        QList<EffectDescription> effects = step.effects;
        for (const RowDescription& row : step.rows) {
            notice(row.text, row.ownExit);
            notice({}, {.jumps = row.otherwise});
            effects += row.effects;
            waits = waits || !row.exit.waits.isEmpty();
            forks = forks || row.exit.jumps.size() > 1 || row.otherwise.size() > 1;
            off = off || printedDesign.settled(row.when, step.scope).has_value();
        }
        for (const EffectDescription& effect : std::as_const(effects)) {
            calls = calls || effect.isCall;
            off = off || printedDesign.settled(effect.when, step.scope) == false;
        }
    }

    void notice(const TextDescription& text, const ExitDescription& exit)
    {
        blanks = blanks || text.hasBlanks;
        for (const JumpDescription& jump : exit.allJumps())
            rowJumps = rowJumps || jump.to.row;
    }
};

} // namespace

Strips ReferenceSections::section(const QString& title, const QList<TextRuns>& entries) const
{
    Strips strips;
    if (entries.isEmpty())
        return strips;
    append(strips, keptWithNext(type.set({{title, TextRole::Strong}}, width, headingLine - 2)),
           spaceAboveSection);
    if (!strips.empty())
        strips.back().marks.emplace_back(
            Stroke{{0, headingLine - 2, width, headingLine - 2}, type.theme().edge});
    for (const TextRuns& entry : entries)
        append(strips, type.set(entry, width), entryGap);
    return strips;
}

Strips ReferenceSections::flowHeading(const Flow& flow) const
{
    TextRuns about;
    for (const QString& sentence : givensOf(printedDesign.words().inFlow(flow), flow))
        about << quiet(sentence);
    const bool pageNamesIt =
        printedDesign.flows().size() == 1 && displayName(flow) == printedDesign.design().title;
    Strips strips =
        pageNamesIt ? Strips() : type.set({{displayName(flow), TextRole::PanelTitle}}, width, headingLine);
    append(strips, type.set(about << quiet(flow.note), width));
    if (strips.empty())
        strips.emplace_back();
    strips.front().marks.emplace_back(Anchor{{}, crossReferences.anchorOf(flow.id)});
    strips.back().height += Theme::smallGap;
    return keptWithNext(std::move(strips));
}

Strips ReferenceSections::introduction() const
{
    const Design& design = printedDesign.design();
    QList<TextRuns> entries;
    for (const QString& line : design.note.split(u'\n', Qt::SkipEmptyParts))
        entries << TextRuns{{line}};
    if (const Flow* opening = openingFlow(design); opening && printedDesign.flows().size() > 1)
        entries << TextRuns{strong(Tr::tr("Begin with “%1”").arg(displayName(*opening)))} +
                       crossReferences.pageOf(printedDesign, {opening->name});
    return section(Tr::tr("How to play"), entries);
}

Strips ReferenceSections::triggers() const
{
    const Wording& words = printedDesign.words();
    QList<TextRuns> entries;
    for (const Trigger& trigger : printedDesign.design().triggers) {
        if (!printedDesign.mentions(trigger.id))
            continue;
        TextRuns& runs = entries.emplaceBack();
        if (printedDesign.settled(trigger.when, words.scope()) == false)
            runs << offSign();
        const TextRuns page = crossReferences.pageOf(printedDesign, trigger.flow);
        const QString rule = words.trigger(trigger);
        runs << strong(asSentence(displayName(trigger)))
             << TextRun{page.isEmpty() ? asSentence(rule) : capitalised(rule)} << page << quiet(trigger.note);
    }
    if (!entries.isEmpty())
        entries << TextRuns{quiet(triggersRule())};
    return section(triggersHeading(), entries);
}

Strips ReferenceSections::turnSequence() const
{
    if (!printedDesign.isWholeDesign())
        return triggers();
    const Design& design = printedDesign.design();
    const Wording& words = printedDesign.words();
    const auto entry = [&](TextRuns runs, const QString& title, const Expression& when, const Name& flow) {
        if (printedDesign.settled(when, words.scope()) == false)
            runs << offSign();
        const QString flowTitle = words.flowTitle(flow);
        const bool namesFlow = !flow.isEmpty() && flowTitle != title;
        runs << strong(flow.isEmpty() || namesFlow || !when.isEmpty() ? asSentence(title) : title);
        if (!when.isEmpty())
            runs << quiet(Tr::tr("Only %1.").arg(words.condition(when)));
        if (namesFlow)
            runs << TextRun{
                .text = capitalised(words.run({.flow = flow})), .tone = Tone::Call, .icon = "call"};
        return runs + crossReferences.pageOf(printedDesign, flow);
    };
    Strips strips;
    for (const Clock& clock : design.clocks) {
        QList<TextRuns> phases;
        for (const Phase& phase : clock.phases) {
            const TextRun number = strong(QString::number(phases.size() + 1) + u'.', Tone::Accent);
            phases << (entry({number}, phase.title, phase.when, phase.flow)
                       << TextRun{words.text(phase.text)});
        }
        if (!phases.isEmpty() && !clock.runsWhile.isEmpty())
            phases.prepend({quiet(Tr::tr("Only %1.").arg(words.condition(clock.runsWhile)))});
        append(strips, section(Tr::tr("In each %1").arg(turnWord(design, {clock.name})), phases));
    }
    QList<TextRuns> actions;
    for (const Action& action : design.actions)
        actions << entry({}, displayName(action), action.when, action.flow);
    append(strips, section(Tr::tr("At any time"), actions));
    append(strips, triggers());
    return strips;
}

Strips ReferenceSections::settings() const
{
    QList<TextRuns> entries;
    for (const Variable& setting : printedDesign.design().settings) {
        if (!printedDesign.mentions(setting.id))
            continue;
        entries << TextRuns{strong(Tr::tr("%1:").arg(displayName(setting))),
                            strong(printedDesign.shownValue(setting), Tone::Accent)};
        if (TextRun& value = entries.last().last();
            !value.text.isEmpty() && value.text != hiddenMark && !setting.note.isEmpty())
            value.text += u'.';
        if (setting.houseRule)
            entries.last() << ringed(Tr::tr("house rule"));
        entries.last() << TextRun{setting.note};
    }
    return section(Tr::tr("Settings"), entries);
}

Strips ReferenceSections::terms() const
{
    const Design& design = printedDesign.design();
    const Wording& words = printedDesign.words();
    QList<TextRuns> counters;
    for (const Variable& variable : design.variables) {
        const QString value = printedDesign.shownValue(variable);
        if (!printedDesign.mentions(variable.id))
            continue;
        //: Follows the title of a variable: "Wars: 0 at the start."
        QString start = value.isEmpty() ? value : Tr::tr("%1 at the start.").arg(value);
        if (value == hiddenMark)
            start = Tr::tr("hidden from you at the start.");
        counters << TextRuns{strong(Tr::tr("%1:").arg(displayName(variable))), {start}, {variable.note}};
    }
    QList<TextRuns> meanings;
    for (const Question& question : design.questions) {
        const QString lasts = howLongItLasts(question);
        if (!printedDesign.mentions(question.id) || (onlyRestatesTitle(question) && lasts.isEmpty()))
            continue;
        meanings << TextRuns{strong(Tr::tr("%1:").arg(withParameters(question))),
                             {words.withParameters(question.parameters).text(question.text)},
                             {lasts}};
    }
    for (const Formula& formula : design.formulas) {
        if (!printedDesign.mentions(formula.id))
            continue;
        const TextRun term = strong(Tr::tr("%1:").arg(withParameters(formula)));
        const QString definition = words.definition(formula);
        if (!formula.summary.isEmpty() && !printedDesign.settings().bookkeeping)
            meanings << TextRuns{term, {formula.summary}, quiet(formula.note)};
        else if (!definition.isEmpty() && definition != grammar().definite(wordsFor(formula)))
            meanings << TextRuns{term, {definition + u'.'}, quiet(formula.note)};
    }
    for (const NameList& list : design.lists) {
        if (printedDesign.isWholeDesign())
            meanings << TextRuns{strong(Tr::tr("%1:").arg(displayName(list))),
                                 {list.names.join(", ") + u'.'}};
    }
    Strips strips = section(Tr::tr("Keep track of"), counters);
    append(strips, section(Tr::tr("What the terms mean"), meanings));
    return strips;
}

Strips ReferenceSections::legend() const
{
    SignsUsed used;
    for (const Flow* flow : printedDesign.flows()) {
        for (const Step& step : flow->steps)
            used.notice(printedDesign, printedDesign.description(*flow, step));
    }
    QList<TextRuns> entries;
    const auto explain = [&entries](bool isUsed, const TextRun& sign, const QString& meaning) {
        if (isUsed)
            entries << TextRuns{sign, {meaning}};
    };
    for (const auto& [kind, howToRead] : used.kinds.asKeyValueRange()) {
        const StepKindInfo& info = kindInfo(kind);
        entries << TextRuns{{.text = Tr::tr("%1:").arg(info.title),
                             .role = TextRole::Badge,
                             .tone = toneOf(kind),
                             .icon = info.key},
                            {howToRead}};
    }
    explain(used.waits, {.text = Tr::tr("Wait:"), .role = TextRole::Badge, .icon = "wait"},
            Tr::tr("Mark the place, and play on."));
    explain(used.calls, {.text = Tr::tr("Run:"), .role = TextRole::Badge, .tone = Tone::Call, .icon = "call"},
            Tr::tr("Play that flow to its End, then come back."));
    //: The bar at the side of the steps that a loop repeats.
    explain(used.loops, strong(Tr::tr("Bar at the side:")),
            Tr::tr("The step is part of a loop. Finish all its trails before you go back."));
    explain(used.blanks, strong("[ ]"), Tr::tr("Fill in from your game."));
    //: A jump to one line of a step, such as 3f.
    explain(used.rowJumps, strong(Tr::tr("Go to a lettered line:")),
            Tr::tr("In a Check, test from that line on. Elsewhere, simply obey it."));
    explain(used.forks, strong(Tr::tr("Two jumps:")), Tr::tr("Follow both, as separate trails."));
    explain(used.secrets, ringed(Tr::tr("secret")), Tr::tr("Keep the result face down."));
    explain(used.off, offSign(), Tr::tr("Switched off by the settings."));
    Strips strips = keptTogether(section(Tr::tr("Legend"), entries));
    append(strips, handling());
    return strips;
}

Strips ReferenceSections::handling() const
{
    QHash<QString, QList<const PrintedStep*>> draws; // By deck.
    for (const Flow* flow : printedDesign.flows()) {
        for (const Step& step : flow->steps) {
            if (const PrintedStep& draw = printedDesign.description(*flow, step);
                !draw.rule.deckHandling.isEmpty())
                draws[draw.rule.deck.text] << &draw;
        }
    }
    QList<TextRuns> decks;
    for (const Deck& deck : printedDesign.design().decks)
        decks += deckRules(deck, draws.value(deck.name));
    Strips strips = section(Tr::tr("Cards"), decks + cardMoveRules(printedDesign));
    QList<TextRuns> pending;
    for (const QString& paragraph : pendingRules(printedDesign.words(), printedDesign.flows()))
        pending << TextRuns{{paragraph}};
    append(strips, section(Tr::tr("Pending changes"), pending));
    return strips;
}

} // namespace clockmaker::print
