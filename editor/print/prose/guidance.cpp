#include "editor/print/prose/guidance.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"
#include "core/wording/titles.h"
#include "core/wording/wording.h"

namespace clockmaker::print {
namespace {

constexpr qreal headingLine = 20;
constexpr qreal entryGap = 2;
constexpr qreal spaceAboveSection = 10;

QString howToRead(StepKind kind)
{
    switch (kind) {
    case StepKind::Say: return Tr::tr("Do as it says.");
    case StepKind::Check: return Tr::tr("Obey the first line that applies.");
    case StepKind::Roll: return Tr::tr("Throw the dice, and find the row.");
    case StepKind::Choose: return Tr::tr("Decide, or say what you see.");
    case StepKind::Draw: return Tr::tr("Draw a card, then obey the first line that applies.");
    case StepKind::Pick: return Tr::tr("Skip any test that none passes.");
    case StepKind::Each: return Tr::tr("Run a flow for each in turn.");
    }
    return {};
}

template <class Part>
QString withParameters(const Part& part)
{
    QStringList names;
    for (const Variable& parameter : part.parameters)
        names << spokenName(parameter);
    return names.isEmpty() ? displayName(part) : displayName(part) + " (" + names.join(", ") + u')';
}

struct SignsUsed {
    QSet<StepKind> kinds;
    bool waits = false;
    bool forks = false;
    bool calls = false;
    bool off = false;
    bool secrets = false;

    void notice(const Manuscript& manuscript, const Step& step)
    {
        const auto isCall = [](const Effect& effect) { return std::holds_alternative<RunFlow>(effect.deed); };
        kinds << step.kind();
        secrets = secrets || step.secret;
        calls = calls || std::ranges::any_of(step.effects, isCall);
        for (const Row& row : step.rows) {
            const Exit exit = effectiveExit(step, row);
            waits = waits || !exit.waits.isEmpty();
            forks = forks || exit.jumps.size() > 1;
            calls = calls || std::ranges::any_of(row.effects, isCall);
            off = off || manuscript.settled(row.when).has_value();
        }
    }
};

} // namespace

Strips Guidance::section(const QString& title, const QList<Runs>& entries) const
{
    Strips strips;
    if (entries.isEmpty())
        return strips;
    append(strips, keptWithNext(type.set({{title, TextRole::Strong}}, width, headingLine - 2)),
           spaceAboveSection);
    if (!strips.empty())
        strips.back().marks.emplace_back(
            Stroke{{0, headingLine - 2, width, headingLine - 2}, type.theme().edge});
    for (const Runs& entry : entries)
        append(strips, type.set(entry, width), entryGap);
    return strips;
}

Strips Guidance::flowHeading(const Flow& flow, bool withNote) const
{
    const Design& design = manuscript.design();
    Runs about;
    if (!flow.subject.sheet.isEmpty()) {
        const QString sheet = titleIn(design.sheets, flow.subject.sheet);
        about << quiet(
            flow.subject.as.isEmpty()
                ? Tr::tr("For one of %1.").arg(sheet)
                : Tr::tr("For one of %1, called “%2”.").arg(sheet, spokenName(flow.subject.as.text)));
    }
    for (const Variable& parameter : flow.parameters) {
        about << quiet(
            parameter.value.isEmpty()
                ? Tr::tr("It is given “%1”.").arg(spokenName(parameter))
                : Tr::tr("Unless given, “%1” is %2.").arg(spokenName(parameter), parameter.value.text));
    }
    for (const Variable& local : flow.locals) {
        if (!local.value.isEmpty())
            about << quiet(Tr::tr("“%1” starts as %2.").arg(displayName(local), local.value.text));
    }
    Strips strips = type.set({{displayName(flow), TextRole::PanelTitle}}, width, headingLine);
    append(strips, withNote ? type.set(about << quiet(flow.note), width) : Strips());
    if (strips.empty())
        strips.emplace_back();
    strips.front().marks.emplace_back(Anchor{{}, citing.anchorOf(flow.id)});
    strips.back().height += Theme::smallGap;
    return keptWithNext(std::move(strips));
}

Strips Guidance::introduction() const
{
    const Design& design = manuscript.design();
    QList<Runs> entries;
    for (const QString& line : design.note.split(u'\n', Qt::SkipEmptyParts))
        entries << Runs{{line}};
    if (const Flow* opening = openingFlow(design); opening && manuscript.flows().size() > 1)
        entries << Runs{strong(Tr::tr("Begin with %1").arg(displayName(*opening)))} +
                       citing.pageOf(manuscript, {opening->name});
    return section(Tr::tr("How to play"), entries);
}

Strips Guidance::turnSequence() const
{
    const Design& design = manuscript.design();
    const Wording words(design);
    const auto entry = [&](Runs runs, const QString& title, const Expression& when, const Name& flow) {
        if (manuscript.settled(when) == false)
            runs << offSign();
        runs << strong(title) << quiet(words.condition(when));
        if (const QString flowTitle = titleIn(design.flows, flow); !flow.isEmpty() && flowTitle != title)
            runs << Run{.text = Tr::tr("Run %1").arg(flowTitle), .tone = Tone::Each, .icon = "call"};
        return runs + citing.pageOf(manuscript, flow);
    };
    Strips strips;
    for (const Clock& clock : design.clocks) {
        QList<Runs> phases;
        for (const Phase& phase : clock.phases) {
            const Run number = strong(QString::number(phases.size() + 1) + u'.', Tone::Accent);
            phases << (entry({number}, phase.title, phase.when, phase.flow) << Run{words.text(phase.text)});
        }
        if (!phases.isEmpty() && !clock.runsWhile.isEmpty())
            phases.prepend({quiet(Tr::tr("Only %1.").arg(words.condition(clock.runsWhile)))});
        append(strips, section(Tr::tr("In each %1").arg(turnWord(design, {clock.name})), phases));
    }
    QList<Runs> actions;
    for (const Action& action : design.actions)
        actions << entry({}, displayName(action), action.when, action.flow);
    append(strips, section(Tr::tr("At any time"), actions));
    return strips;
}

Strips Guidance::settings() const
{
    QList<Runs> entries;
    for (const Variable& setting : manuscript.design().settings) {
        if (!manuscript.mentions(setting.id))
            continue;
        entries << Runs{strong(displayName(setting) + u':'),
                        strong(manuscript.startingValue(setting), Tone::Accent)};
        if (Run& value = entries.last().last(); !value.text.isEmpty() && !setting.note.isEmpty())
            value.text += u'.';
        if (setting.houseRule)
            entries.last() << ringed(Tr::tr("house rule"));
        entries.last() << Run{setting.note};
    }
    return section(Tr::tr("Settings"), entries);
}

Strips Guidance::terms() const
{
    const Design& design = manuscript.design();
    const Wording words(design);
    QList<Runs> counters;
    for (const Variable& variable : design.variables) {
        const QString value = manuscript.startingValue(variable);
        if (manuscript.mentions(variable.id))
            counters << Runs{strong(displayName(variable)),
                             {value.isEmpty() ? value : Tr::tr("starts as %1.").arg(value)},
                             {variable.note}};
    }
    QList<Runs> meanings;
    for (const Question& question : design.questions) {
        if (manuscript.mentions(question.id) && !question.text.isEmpty())
            meanings << Runs{strong(withParameters(question) + u':'), {words.text(question.text)}};
    }
    for (const Formula& formula : design.formulas) {
        if (manuscript.mentions(formula.id))
            meanings << Runs{strong(withParameters(formula) + u':'),
                             {words.expression(formula.value) + u'.'}};
    }
    for (const NameList& list : design.lists) {
        if (manuscript.isWholeDesign())
            meanings << Runs{strong(displayName(list) + u':'), {list.names.join(", ") + u'.'}};
    }
    Strips strips = section(Tr::tr("Keep track of"), counters);
    append(strips, section(Tr::tr("What the terms mean"), meanings));
    return strips;
}

Strips Guidance::legend(bool inFull) const
{
    SignsUsed used;
    for (const Flow* flow : manuscript.flows()) {
        for (const Step& step : flow->steps)
            used.notice(manuscript, step);
    }
    QList<Runs> entries;
    const auto explain = [&entries](bool isUsed, const Run& sign, const QString& meaning) {
        if (isUsed)
            entries << Runs{sign, {meaning}};
    };
    for (const StepKind kind : allStepKinds) {
        const StepKindInfo& info = kindInfo(kind);
        explain(used.kinds.contains(kind),
                {.text = info.title + u':', .role = TextRole::Badge, .tone = toneOf(kind), .icon = info.key},
                howToRead(kind));
    }
    explain(inFull && used.waits, {.text = Tr::tr("Wait:"), .role = TextRole::Badge, .icon = "wait"},
            Tr::tr("Mark the place, and play on."));
    explain(inFull && used.calls,
            {.text = Tr::tr("Run:"), .role = TextRole::Badge, .tone = Tone::Each, .icon = "call"},
            Tr::tr("Play that flow, then come back."));
    explain(inFull && used.forks, strong(Tr::tr("Two jumps:")), Tr::tr("Follow both, as separate trails."));
    explain(inFull && used.secrets, ringed(Tr::tr("secret")), Tr::tr("Keep the result face down."));
    explain(inFull && used.off, offSign(), Tr::tr("Switched off by the settings."));
    Strips strips = keptWithNext(section(Tr::tr("Legend"), entries));
    if (!strips.empty())
        strips.back().keepWithNext = false;
    return strips;
}

} // namespace clockmaker::print
