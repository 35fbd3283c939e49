#include "core/render/print/prose/step_prose.h"

#include "core/analysis/shown_chances.h"
#include "core/base/tr.h"

namespace clockmaker::print {
namespace {

using Selection = RuleDescription::Selection;

constexpr qsizetype longestBadge = 8;

StepKind loopKind()
{
    return Step{.rule = EachRule()}.kind();
}

TextRun jumpRun(const StepPhrase& phrase, const CrossReferences& crossReferences)
{
    const JumpDescription& jump = phrase.jump;
    if (jump.isBroken)
        return ringed(Tr::tr("no step %1").arg(jump.label), Tone::Trouble);
    TextRun run{.text = phrase.words,
                .role = TextRole::Badge,
                .tone = Tone::Accent,
                .anchor = crossReferences.anchorOf(jump.to.step),
                .step = jump.to.step};
    if (phrase.role == StepPhrase::Role::Jump && jump.label.size() <= longestBadge)
        run.text.replace(u' ', QChar::Nbsp);
    run.text += phrase.mark;
    return run;
}

TextRuns phraseRuns(const PrintedDesign& printedDesign, const PrintedStep& step, const Phrases& phrases,
                    const CrossReferences& crossReferences)
{
    using Role = StepPhrase::Role;
    TextRuns runs;
    for (const StepPhrase& phrase : phrases) {
        const TextRuns page = crossReferences.pageOf(printedDesign, phrase.flow);
        switch (phrase.role) {
        case Role::Text:
        case Role::Rule: runs << TextRun{phrase.words}; break;
        case Role::Heading: runs << strong(phrase.words); break;
        case Role::Aside:
        case Role::Joint: runs << quiet(phrase.words); break;
        case Role::Marker: runs << strong(phrase.words, toneOf(step.kind)); break;
        case Role::Call:
            // The page takes the place of the full stop.
            runs << TextRun{.text =
                                phrase.words.chopped(!page.isEmpty() && phrase.words.endsWith(u'.') ? 1 : 0),
                            .tone = Tone::Call,
                            .icon = "call",
                            .anchor = page.value(0).anchor};
            break;
        case Role::ReadOn: runs << TextRun{phrase.words, TextRole::Caption}; break;
        case Role::Secret: runs << ringed(phrase.words); break;
        case Role::Proviso:
            if (printedDesign.settled(phrase.when, step.scope) == false)
                runs << offSign();
            break;
        case Role::Wait: runs << TextRun{.text = phrase.words, .icon = "wait"}; break;
        case Role::Jump: runs << jumpRun(phrase, crossReferences); break;
        case Role::End:
            runs << (phrase.jump.to.step ? jumpRun(phrase, crossReferences) : ringed(Tr::tr("End")));
            break;
        }
        runs += page;
    }
    return runs;
}

class ProseWriter {
public:
    ProseWriter(const PrintedDesign& printedDesign, const PrintedStep& step,
                const CrossReferences& crossReferences)
        : m_printedDesign(printedDesign), m_step(step), m_crossReferences(crossReferences),
          m_options(printedDesign.phraseOptions()), m_prose{&step.flow, &step.source}
    {
        m_options.summarises =
            m_step.isBookkeeping && !m_step.summary.isEmpty() && !printedDesign.settings().bookkeeping;
        m_prose.loop = loopSign(step, crossReferences);
    }

    StepProse write()
    {
        const bool sharesExit = std::ranges::all_of(m_step.rows, [](const RowDescription& row) {
            return row.ownExit.isEmpty() && row.otherwise.isEmpty();
        });
        const bool isSilent = std::ranges::all_of(m_step.rows, [](const RowDescription& row) {
            return row.text.words.isEmpty() && std::ranges::none_of(row.effects, &EffectDescription::isCall);
        });
        const RowDescription* onlyRow = m_step.onlyRow();
        const bool listsRows = !onlyRow && !(m_options.summarises && sharesExit && isSilent);
        const ExitDescription exit = m_step.sharedExit.completed();
        const bool onlyEnds = exit.onlyEnds() && !exit.endsPass;

        m_prose.lead << runs(openingPhrases(m_step, m_options));
        if (listsRows || !m_options.summarises || !m_step.rule.body.isEmpty())
            writeRule();
        else
            m_prose.lead.last() += referenceTo(m_step.rule.flow);
        if (onlyRow) {
            RowDescription row = *onlyRow;
            row.label = asSentence(row.label);
            if (!m_step.rule.body.isEmpty())
                m_prose.lines << ProseLine{.runs = runs(rowPhrases(row, m_options))};
            else if (m_step.rule.items.isEmpty())
                m_prose.lead.last() += runs(rowPhrases(row, m_options));
            else
                m_prose.lead << runs(rowPhrases(row, m_options));
        } else if (!listsRows) {
            m_prose.lead.last() += runs(exitPhrases(exit));
        } else {
            writeRows(sharesExit);
            m_prose.ends = sharesExit && onlyEnds;
            const Phrases closing = sharesExit
                                        ? exitPhrases(exit, exit.waits.isEmpty() ? Tr::tr("Then") : QString())
                                        : noRowPhrases(m_step);
            if (!exit.isEmpty() && !m_prose.ends && !closing.isEmpty())
                m_prose.lines << ProseLine{.runs = runs(closing)};
        }
        return std::move(m_prose);
    }

private:
    TextRuns runs(const Phrases& phrases) const
    {
        return phraseRuns(m_printedDesign, m_step, phrases, m_crossReferences);
    }

    /// A reference to the flow that a summarised step runs.
    TextRuns referenceTo(const Name& flow) const
    {
        const TextRuns page = m_crossReferences.pageOf(m_printedDesign, flow);
        //: %1 is the title of a flow. Its page follows.
        const TextRun see = quiet(Tr::tr("See “%1”").arg(m_printedDesign.words().flowTitle(flow)));
        return page.isEmpty() ? page : TextRuns{see} + page;
    }

    void writeRule()
    {
        RuleDescription rule = m_step.rule;
        const bool diceAreBadge =
            rule.selection == Selection::ByFaces && !rule.isOpposed && rule.dice.size() <= longestBadge;
        if (diceAreBadge)
            m_prose.badge = rule.dice;
        if ((diceAreBadge && !rule.countsPasses) || rule.isImplied)
            rule.instruction.clear();
        for (const QString& column : std::as_const(rule.grid.columns))
            m_prose.columns << capitalised(column);

        QList<Phrases> paragraphs = rulePhrases(rule);
        // The jump into a loop's body closes a line, where it is easy to see.
        Phrases& first = paragraphs.first();
        if (!rule.body.isEmpty())
            first.first().role = StepPhrase::Role::Rule;
        if (!rule.body.isEmpty() && !rule.details.isEmpty()) {
            const Phrases details = first.last(rule.details.size());
            first.resize(first.size() - details.size());
            paragraphs.insert(1, details);
        }
        m_prose.lead.last() += runs(paragraphs.takeFirst());
        for (const Phrases& item : std::as_const(paragraphs))
            m_prose.lead << runs(item);
    }

    void writeRows(bool sharesExit)
    {
        const bool hasFaces = m_step.rule.selection == Selection::ByFaces;
        const bool isGrid = !m_prose.columns.isEmpty();
        const bool withOdds = m_printedDesign.settings().odds && (hasFaces || m_step.rule.isWeighted);
        QList<QList<std::optional<double>>> chances(std::max<qsizetype>(1, m_prose.columns.size()));
        for (qsizetype column = 0; withOdds && column < chances.size(); ++column) {
            const ShownChances shown = shownChances(m_step.scope, m_step.source, column);
            chances[column] = shown.rows;
            if (column == 0 && !shown.rows.isEmpty() && !shown.proviso.isEmpty())
                m_prose.lead << TextRuns{quiet(asSentence(shown.proviso))};
        }

        bool decided = false; // The settings alone decide that an earlier row is taken.
        for (qsizetype i = 0; i < m_step.rows.size(); ++i) {
            RowDescription row = m_step.rows[i];
            if (sharesExit)
                row.exit = {};
            const auto chanceIn = [&](qsizetype column) {
                const std::optional<double> chance = chances[column].value(i);
                return chance ? u'(' + chanceLabel(*chance) + u')' : QString();
            };
            ProseLine line{.key = hasFaces && !isGrid ? row.faces.value(0) : row.letter, .label = row.label};
            for (qsizetype column = 0; column < m_prose.columns.size(); ++column) {
                const QString faces = row.faces.value(column);
                line.faces << (faces.isEmpty() ? faces : (faces + u' ' + chanceIn(column)).trimmed());
            }
            if (line.key != row.letter && m_printedDesign.isJumpedTo(row.id))
                line.runs << strong(u'(' + row.letter + u')', toneOf(m_step.kind));
            const std::optional<bool> holds = m_printedDesign.settled(row.when, m_step.scope);
            if ((decided && !row.isFallback) || holds == false)
                line.runs << offSign();
            const Phrases phrases = rowPhrases(row, m_options, isGrid ? QString() : chanceIn(0));
            const qsizetype failing = phrases.size() - elsePhrases(row).size();
            line.runs += runs(phrases.first(failing));
            line.otherwise = runs(phrases.mid(failing));
            m_prose.lines << line;
            decided = decided ||
                      (m_step.rule.selection == Selection::FirstThatHolds && row.isFinal && holds == true);
        }
    }

    const PrintedDesign& m_printedDesign;
    const PrintedStep& m_step;
    const CrossReferences& m_crossReferences;
    PhraseOptions m_options;
    StepProse m_prose;
};

} // namespace

TextRuns CrossReferences::pageOf(const PrintedDesign& printedDesign, const Name& flow) const
{
    const Flow* found = printedDesign.printedFlow(flow);
    if (prefix.isEmpty() || !found)
        return {};
    return {{.text = Tr::tr("(p. %1)").arg(printedDesign.pagePlaceholder()),
             .tone = Tone::Secondary,
             .anchor = anchorOf(found->id),
             .citesPage = true}};
}

StepProse proseOf(const PrintedDesign& printedDesign, const PrintedStep& step,
                  const CrossReferences& crossReferences)
{
    return ProseWriter(printedDesign, step, crossReferences).write();
}

TextRuns loopSign(const StepDescription& step, const CrossReferences& crossReferences)
{
    if (!step.loop.each)
        return {};
    //: Marks a step of a loop. %2 is the step that begins it: "For each man (step 2)".
    return {{.text = Tr::tr("%1 (step %2)").arg(step.loop.title, step.loop.label),
             .role = TextRole::Caption,
             .tone = toneOf(loopKind()),
             .icon = kindInfo(loopKind()).key,
             .anchor = crossReferences.anchorOf(step.loop.each)}};
}

Stroke loopBar(const Theme& theme, QPointF top, qreal height)
{
    return {{top, top + QPointF(0, height)}, theme.swatch(loopKind()).ink, 2.5};
}

TextRun offSign()
{
    return ringed(Tr::tr("off", "switched off by the settings"), Tone::Trouble);
}

} // namespace clockmaker::print
