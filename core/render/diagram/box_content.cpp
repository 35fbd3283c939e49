#include "core/render/diagram/box_content.h"

#include "core/analysis/row_chances.h"
#include "core/base/tr.h"
#include "core/edits/card_rows.h"
#include "core/render/diagram/own_question.h"
#include "core/steps/step_kind.h"
#include "core/wording/wording.h"

namespace clockmaker {
namespace {

class BoxWriter {
public:
    BoxWriter(const Step& step, const Wording& words, BoxDetail detail)
        : m_step(step), m_info(kindInfo(step.kind())), m_words(words), m_rowWords(words.inRowsOf(step)),
          m_whole(detail == BoxDetail::Whole)
    {}

    QList<BoxLine> lines(bool withChances)
    {
        if (m_info.hasOneRow && m_step.rows.size() == 1) {
            writeOnlyRow(m_step.rows.first());
            return m_lines;
        }
        writeParagraph();
        // A Choose's odds are only assumed, and a grid has a set for each column.
        const bool shown = withChances && m_info.rowFields.testFlag(RowField::Faces) && !isGrid();
        const QList<double> chances = shown ? rowChances(m_step) : QList<double>();
        for (qsizetype i = 0; i < m_step.rows.size(); ++i)
            writeRow(m_step.rows[i], i < chances.size() ? chanceLabel(chances[i]) : QString());
        writeSharedExit();
        return m_lines;
    }

private:
    bool isGrid() const
    {
        const auto* roll = std::get_if<RollRule>(&m_step.rule);
        return roll && !roll->columns.isEmpty();
    }

    /// Whether the rule holds more than the header's icon and badge already tell.
    bool ruleNeedsWords() const
    {
        if (const auto* roll = std::get_if<RollRule>(&m_step.rule))
            return !roll->modifiers.isEmpty() || isGrid();
        return m_step.rule != m_info.newRule;
    }

    BoxLine ownWords(bool withText) const
    {
        BoxLine line{.role = BoxLine::Role::Paragraph, .slot = {m_step.id}};
        if (withText)
            line.text = m_words.text(m_step.text);
        addEffects(line, m_words.beforeRows(), m_step.effects);
        if (ruleNeedsWords())
            line.details << m_words.rule(m_step);
        if (isGrid()) {
            QStringList columns;
            for (const Literal& column : std::get<RollRule>(m_step.rule).columns)
                columns << column.text;
            line.details << Tr::tr("Columns: %1").arg(columns.join(" | "));
        }
        return line;
    }

    void writeParagraph()
    {
        const BoxLine line = ownWords(m_whole || m_step.title.isEmpty());
        if (!line.text.isEmpty() || !line.details.isEmpty() || !line.tags.isEmpty())
            m_lines << line;
    }

    /// A step with one row reads as one paragraph, with whichever exit is in force.
    void writeOnlyRow(const Row& row)
    {
        BoxLine line = ownWords(true);
        line.row = row.id;
        QStringList texts{line.text,
                          row.text.isEmpty() ? m_rowWords.rowLabel(row) : m_rowWords.text(row.text)};
        texts.removeAll(QString());
        line.text = texts.join(u'\n');
        addEffects(line, m_rowWords, row.effects);
        addOutcomes(line, row);
        if (line.text.isEmpty() && line.details.isEmpty() && line.tags.isEmpty() && !m_whole) {
            line.text = Tr::tr("No text yet");
            line.quiet = true;
        }
        const bool onlyShared = row.exit.isEmpty() && !m_step.exit.isEmpty();
        line.slot.row = onlyShared ? RowId() : row.id;
        writeExit(line, onlyShared ? m_step.exit : row.exit);
        if (!onlyShared)
            writeSharedExit();
    }

    void writeRow(const Row& row, const QString& chance)
    {
        const bool hasFaces = m_info.rowFields.testFlag(RowField::Faces);
        const bool labelGivesTest =
            labelAnswersStep(m_words, m_step, row) || wordsGiveTest(row.label, m_words, m_step, row);
        const QString test = labelGivesTest ? QString() : m_words.rowTest(m_step, row);
        BoxLine line{.row = row.id,
                     .slot = {m_step.id, row.id},
                     .key = hasFaces ? test : row.letter,
                     .chance = chance};
        const QString text = m_rowWords.text(row.text);
        const QString label = m_rowWords.rowLabel(row);
        const bool leadsWithTest = !hasFaces && !test.isEmpty() && (m_whole || row.label.isEmpty());
        if (leadsWithTest)
            line.text = row.label.isEmpty() ? capitalised(test) : label + ": " + test;
        else
            line.text = row.label.isEmpty() ? text : label;
        const auto* draw = std::get_if<DrawRule>(&m_step.rule);
        const bool labelIsTest = draw && row.when == cardTest(*draw, row.label);
        const bool isTested = (!row.when.isEmpty() && !labelIsTest) || !row.percent.isEmpty();
        if (!leadsWithTest && !hasFaces && isTested && !test.isEmpty())
            line.details << test;
        if (!text.isEmpty() && text != line.text && (m_whole || row.label.isEmpty()))
            line.details << text;
        addEffects(line, m_rowWords, row.effects);
        addOutcomes(line, row);
        if (line.text.isEmpty() && !line.details.isEmpty())
            line.text = capitalised(line.details.takeFirst());
        if (row.readOn && m_info.rowFields.testFlag(RowField::ReadOn))
            line.tags.append({BoxTag::Kind::ReadOn, Tr::tr("read on")});
        writeExit(line, row.exit);
    }

    void writeSharedExit()
    {
        if (m_step.exit.isEmpty())
            return;
        const bool forAll = std::ranges::all_of(
            m_step.rows, [](const Row& row) { return allJumps(row.exit).isEmpty() && !row.exit.end; });
        writeExit({.role = BoxLine::Role::Shared,
                   .slot = {m_step.id},
                   .key = forAll ? Tr::tr("All", "rows") : Tr::tr("Rest", "of the rows")},
                  m_step.exit);
    }

    void addEffects(BoxLine& line, const Wording& words, const QList<Effect>& effects) const
    {
        for (const Effect& effect : effects) {
            const auto* run = std::get_if<RunFlow>(&effect.deed);
            if (m_whole)
                line.details << asSentence(words.effect(effect));
            else if (run)
                line.tags.append(
                    {run->alongside ? BoxTag::Kind::Fork : BoxTag::Kind::Call, humanised(run->flow.text)});
            else
                line.details << words.effect(effect);
        }
    }

    /// Outcomes are for the odds and for callers, so they are shown only where nothing else is.
    void addOutcomes(BoxLine& line, const Row& row) const
    {
        if (row.outcomes.isEmpty() || (!m_whole && !line.text.isEmpty()))
            return;
        QStringList names;
        for (const QString& outcome : row.outcomes)
            names << humanised(outcome);
        line.details << (m_whole ? Tr::tr("Outcome: %1.").arg(names.join(", ")) : names.join(", "));
    }

    /// Each wait that has its own jumps is a branch, and the other waits share the exit's.
    void writeExit(BoxLine line, const Exit& exit)
    {
        QList<BoxTag> sharing;
        for (int wait = 0; wait < exit.waits.size(); ++wait) {
            const BoxTag tag{BoxTag::Kind::Wait, m_words.shortWait(exit.waits[wait])};
            if (exit.waits[wait].jumps.isEmpty()) {
                sharing.append({tag.kind, sharing.isEmpty() ? tag.text : Tr::tr("or %1").arg(tag.text)});
                continue;
            }
            line.tags << tag;
            line.slot.wait = wait;
            writeJumps(line, exit.waits[wait].jumps);
            line = lineAfter(line);
            line.key = Tr::tr("or");
        }
        if (!exit.waits.isEmpty() && sharing.isEmpty())
            return;
        line.slot.wait = -1;
        line.tags += sharing;
        if (exit.end && exit.jumps.isEmpty())
            line.tags.append({BoxTag::Kind::End, Tr::tr("end", "of a trail")});
        writeJumps(line, exit.jumps);
    }

    void writeJumps(BoxLine line, const QList<Jump>& jumps)
    {
        if (jumps.isEmpty() || (!jumps.first().when.isEmpty() && !line.text.isEmpty())) {
            m_lines << line;
            line = lineAfter(line);
        }
        for (int i = 0; i < jumps.size(); ++i) {
            const QString condition = m_rowWords.condition(jumps[i].when);
            if (i > 0) {
                line.text = condition.isEmpty() ? Tr::tr("and also") : Tr::tr("and %1").arg(condition);
                line.tags.append({BoxTag::Kind::Fork, {}});
            } else if (!condition.isEmpty()) {
                line.text = condition;
                line.quiet = true;
            }
            line.slot.jump = i;
            line.link = BoxLink{jumps[i].to, jumps[i].arrow};
            m_lines << line;
            line = lineAfter(line);
        }
    }

    static BoxLine lineAfter(const BoxLine& line)
    {
        return {.role = line.role == BoxLine::Role::Shared ? line.role : BoxLine::Role::More,
                .row = line.row,
                .slot = {line.slot.step, line.slot.row, line.slot.wait},
                .quiet = true};
    }

    const Step& m_step;
    const StepKindInfo& m_info;
    const Wording& m_words;
    Wording m_rowWords;
    bool m_whole;
    QList<BoxLine> m_lines;
};

} // namespace

bool BoxLine::endsTrail() const
{
    return std::ranges::count(tags, BoxTag::Kind::End, &BoxTag::kind) > 0;
}

BoxContent describeBox(const Step& step, const Wording& words, BoxDetail detail, bool withChances)
{
    return {.step = step.id,
            .kind = step.kind(),
            .label = step.label,
            .title = step.title,
            .badge = kindInfo(step.kind()).badge(step),
            .lines = BoxWriter(step, words, detail).lines(withChances)};
}

} // namespace clockmaker
