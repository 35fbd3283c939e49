#include "core/render/print/prose/step_prose.h"

#include "core/analysis/row_chances.h"
#include "core/base/tr.h"
#include "core/wording/titles.h"

namespace clockmaker::print {
namespace {

using Selection = RuleDescription::Selection;

constexpr qsizetype longestBadge = 8;

Run jumpRun(const StepPhrase& phrase, const Citing& citing)
{
    const JumpDescription& jump = phrase.jump;
    if (jump.isBroken)
        return ringed(Tr::tr("no step %1").arg(jump.label), Tone::Trouble);
    Run run{.text = phrase.words,
            .role = TextRole::Badge,
            .tone = citing.chips || citing.prefix.isEmpty() ? Tone::Plain : Tone::Accent,
            .look = citing.chips ? Run::Look::Chip : Run::Look::Plain,
            .anchor = citing.anchorOf(jump.to.step),
            .step = jump.to.step};
    if (!citing.chips && jump.label.size() <= longestBadge)
        run.text.replace(u' ', QChar::Nbsp);
    return run;
}

class ProseWriter {
public:
    ProseWriter(const Manuscript& manuscript, const Flow& flow, const Step& step, const Citing& citing)
        : m_manuscript(manuscript), m_source(step), m_step(manuscript.description(flow, step)),
          m_citing(citing), m_options(manuscript.phraseOptions()),
          m_prose{m_step.id, m_step.kind, m_step.label, m_step.title}
    {
        m_options.summarises =
            m_step.isBookkeeping && !m_step.summary.isEmpty() && !manuscript.settings().bookkeeping;
    }

    /// `byRolls`, unless it is empty, replaces the rows.
    StepProse write(const QList<ProseLine>& byRolls = {})
    {
        const bool sharesExit =
            std::ranges::all_of(m_step.rows, &ExitDescription::isEmpty, &RowDescription::ownExit);
        const bool isSilent = std::ranges::all_of(m_step.rows, [](const RowDescription& row) {
            return row.text.words.isEmpty() && std::ranges::none_of(row.effects, &EffectDescription::isCall);
        });
        const RowDescription* onlyRow = m_step.onlyRow();
        const bool listsRows = !onlyRow && !(m_options.summarises && sharesExit && isSilent);
        const ExitDescription& exit = m_step.sharedExit;

        m_prose.lead << runs(openingPhrases(m_step, m_options));
        if (listsRows || !m_options.summarises)
            writeRule(!byRolls.isEmpty());
        else
            m_prose.lead.last() += referenceTo(m_step.rule.flow);
        if (onlyRow) {
            RowDescription row = *onlyRow;
            row.label = asSentence(row.label);
            m_prose.lead.last() += runs(rowPhrases(row, m_options));
        } else if (!listsRows) {
            m_prose.lead.last() += runs(exitPhrases(exit));
        } else if (!byRolls.isEmpty()) {
            m_prose.columns.prepend(m_step.rule.dice);
            m_prose.lines = byRolls;
            if (!exit.isEmpty() && !exit.onlyEnds())
                m_prose.lead << runs(exitPhrases(exit, Tr::tr("Then")));
        } else {
            writeRows(sharesExit);
            m_prose.ends = sharesExit && exit.onlyEnds();
            const Phrases closing = sharesExit
                                        ? exitPhrases(exit, exit.waits.isEmpty() ? Tr::tr("Then") : QString())
                                        : noRowPhrases(m_step);
            if (!exit.isEmpty() && !m_prose.ends && !closing.isEmpty())
                m_prose.lines << ProseLine{.runs = runs(closing)};
        }
        return std::move(m_prose);
    }

private:
    Runs runs(const Phrases& phrases) const
    {
        return runsOf(m_manuscript, phrases, m_citing, toneOf(m_step.kind));
    }

    /// A reference to the flow that a summarised step runs.
    Runs referenceTo(const Name& flow) const
    {
        const Runs page = m_citing.pageOf(m_manuscript, flow);
        //: %1 is the title of a flow. Its page follows.
        const Run see = quiet(Tr::tr("See “%1”").arg(titleIn(m_manuscript.design().flows, flow)));
        return page.isEmpty() ? page : Runs{see} + page;
    }

    void writeRule(bool isTurned)
    {
        RuleDescription rule = m_step.rule;
        const bool diceAreBadge = rule.selection == Selection::ByFaces && rule.dice.size() <= longestBadge;
        if (diceAreBadge)
            m_prose.badge = rule.dice;
        if (diceAreBadge || rule.isImplied)
            rule.instruction.clear();
        if (isTurned)
            rule.grid.instruction = rule.grid.turnedInstruction;
        for (const QString& column : std::as_const(rule.grid.columns))
            m_prose.columns << capitalised(column);

        QList<Phrases> paragraphs = rulePhrases(rule);
        m_prose.lead.last() += runs(paragraphs.takeFirst());
        for (const Phrases& item : std::as_const(paragraphs))
            m_prose.lead << runs(item);
    }

    void writeRows(bool sharesExit)
    {
        const bool hasFaces = m_step.rule.selection == Selection::ByFaces;
        const bool isGrid = !m_prose.columns.isEmpty();
        const bool withOdds = m_manuscript.settings().odds && (hasFaces || m_step.rule.isWeighted);
        QList<QList<double>> chances(std::max<qsizetype>(1, m_prose.columns.size()));
        for (qsizetype column = 0; withOdds && column < chances.size(); ++column)
            chances[column] = rowChances(m_source, column);

        bool decided = false; // The settings alone decide that an earlier row is taken.
        for (qsizetype i = 0; i < m_step.rows.size(); ++i) {
            RowDescription row = m_step.rows[i];
            if (sharesExit)
                row.exit = {};
            const auto chanceIn = [&](qsizetype column) {
                return i < chances[column].size() ? u'(' + chanceLabel(chances[column][i]) + u')' : QString();
            };
            ProseLine line{.key = hasFaces && !isGrid ? row.faces.value(0) : row.letter, .label = row.label};
            for (qsizetype column = 0; column < m_prose.columns.size(); ++column) {
                const QString faces = row.faces.value(column);
                line.faces << (faces.isEmpty() ? faces : (faces + u' ' + chanceIn(column)).trimmed());
            }
            if (line.key != row.letter && m_manuscript.isJumpedTo(row.id))
                line.runs << strong(u'(' + row.letter + u')', toneOf(m_step.kind));
            const std::optional<bool> holds = m_manuscript.settled(row.when);
            if ((decided && !row.isFallback) || holds == false)
                line.runs << offSign();
            line.runs += runs(rowPhrases(row, m_options, isGrid ? QString() : chanceIn(0)));
            m_prose.lines << line;
            decided = decided ||
                      (m_step.rule.selection == Selection::FirstThatHolds && row.isFinal && holds == true);
        }
    }

    const Manuscript& m_manuscript;
    const Step& m_source;
    const StepDescription& m_step;
    const Citing& m_citing;
    PhraseOptions m_options;
    StepProse m_prose;
};

} // namespace

Runs Citing::pageOf(const Manuscript& manuscript, const Name& flow) const
{
    const Flow* found = manuscript.printedFlow(flow);
    if (prefix.isEmpty() || !found)
        return {};
    return {{.text = Tr::tr("(p. %1)").arg(manuscript.noughts()),
             .tone = Tone::Secondary,
             .anchor = anchorOf(found->id),
             .citesPage = true}};
}

Runs runsOf(const Manuscript& manuscript, const Phrases& phrases, const Citing& citing, Tone markers)
{
    using Role = StepPhrase::Role;
    Runs runs;
    for (const StepPhrase& phrase : phrases) {
        const Runs page = citing.pageOf(manuscript, phrase.flow);
        switch (phrase.role) {
        case Role::Text:
        case Role::Rule: runs << Run{phrase.words}; break;
        case Role::Heading: runs << strong(phrase.words); break;
        case Role::Aside:
        case Role::Joint: runs << quiet(phrase.words); break;
        case Role::Marker: runs << strong(phrase.words, markers); break;
        case Role::Call:
            // The page takes the place of the full stop.
            runs << Run{.text = phrase.words.chopped(!page.isEmpty() && phrase.words.endsWith(u'.') ? 1 : 0),
                        .tone = Tone::Call,
                        .icon = "call",
                        .anchor = page.value(0).anchor};
            break;
        case Role::ReadOn: runs << Run{phrase.words, TextRole::Caption}; break;
        case Role::Secret: runs << ringed(phrase.words); break;
        case Role::Proviso:
            if (manuscript.settled(phrase.when) == false)
                runs << offSign();
            break;
        case Role::Wait: runs << Run{.text = phrase.words, .icon = "wait"}; break;
        case Role::Jump: runs << jumpRun(phrase, citing); break;
        case Role::End: runs << ringed(Tr::tr("End")); break;
        }
        runs += page;
    }
    return runs;
}

StepProse proseOf(const Manuscript& manuscript, const Flow& flow, const Step& step, const Citing& citing)
{
    return ProseWriter(manuscript, flow, step, citing).write();
}

StepProse proseToLookUp(const Manuscript& manuscript, const Flow& flow, const Step& step)
{
    const Citing none;
    const bool isCited =
        std::ranges::any_of(step.rows, [&](const Row& row) { return manuscript.isJumpedTo(row.id); });
    return ProseWriter(manuscript, flow, step, none)
        .write(manuscript.settings().odds || isCited ? QList<ProseLine>()
                                                     : linesByRolls(manuscript.description(flow, step)));
}

Run offSign()
{
    return ringed(Tr::tr("off", "switched off by the settings"), Tone::Trouble);
}

} // namespace clockmaker::print
