#include "core/render/diagram/box_content.h"

#include "core/analysis/row_chances.h"
#include "core/base/tr.h"
#include "core/wording/step_describer.h"

namespace clockmaker {
namespace {

class BoxWriter {
public:
    explicit BoxWriter(const StepDescription& step)
        : m_step(step), m_hasFaces(step.rule.selection == RuleDescription::Selection::ByFaces)
    {}

    QList<BoxLine> lines(const QList<double>& chances)
    {
        if (const RowDescription* row = m_step.onlyRow()) {
            writeOnlyRow(*row);
            return m_lines;
        }
        if (const BoxLine line = ownWords(m_step.title.isEmpty()); !isBlank(line))
            m_lines << line;
        for (qsizetype i = 0; i < m_step.rows.size(); ++i)
            writeRow(m_step.rows[i], i < chances.size() ? chanceLabel(chances[i]) : QString());
        writeSharedExit();
        return m_lines;
    }

private:
    static bool isBlank(const BoxLine& line)
    {
        return line.text.isEmpty() && line.details.isEmpty() && line.tags.isEmpty();
    }

    BoxLine ownWords(bool withText) const
    {
        BoxLine line{.role = BoxLine::Role::Paragraph, .slot = {m_step.id}};
        if (withText)
            line.text = m_step.text.words;
        addEffects(line, m_step.effects);
        if (!m_step.rule.isInHeading)
            line.details << m_step.rule.summary;
        if (const QStringList& columns = m_step.rule.grid.columns; !columns.isEmpty())
            line.details << Tr::tr("Columns: %1").arg(columns.join(" | "));
        return line;
    }

    /// A step with one row reads as one paragraph, with whichever exit is in force.
    void writeOnlyRow(const RowDescription& row)
    {
        BoxLine line = ownWords(true);
        line.row = row.id;
        QStringList texts{line.text, row.text.words.isEmpty() ? row.label : row.text.words};
        texts.removeAll(QString());
        line.text = texts.join(u'\n');
        addEffects(line, row.effects);
        addOutcomes(line, row);
        if (isBlank(line)) {
            line.text = Tr::tr("No text yet");
            line.quiet = true;
        }
        const bool onlyShared = row.ownExit.isEmpty() && !m_step.sharedExit.isEmpty();
        line.slot.row = onlyShared ? RowId() : row.id;
        writeExit(line, onlyShared ? m_step.sharedExit : row.ownExit);
        if (!onlyShared)
            writeSharedExit();
    }

    void writeRow(const RowDescription& row, const QString& chance)
    {
        BoxLine line{.row = row.id,
                     .slot = {m_step.id, row.id},
                     .key = m_hasFaces ? row.test : row.letter,
                     .text = row.label,
                     .chance = chance};
        const QString test = m_hasFaces || row.labelGivesTest ? QString() : row.test;
        if (!row.label.isEmpty()) {
            if (row.isConditional && !test.isEmpty())
                line.details << test;
        } else {
            line.text = test.isEmpty() ? row.text.words : capitalised(test);
            if (!row.text.words.isEmpty() && row.text.words != line.text)
                line.details << row.text.words;
        }
        addEffects(line, row.effects);
        addOutcomes(line, row);
        if (line.text.isEmpty() && !line.details.isEmpty())
            line.text = capitalised(line.details.takeFirst());
        if (row.readsOn)
            line.tags.append({BoxTag::Kind::ReadOn, Tr::tr("read on")});
        writeExit(line, row.ownExit);
    }

    void writeSharedExit()
    {
        if (m_step.sharedExit.isEmpty())
            return;
        const bool forAll = std::ranges::all_of(m_step.rows, [](const RowDescription& row) {
            return row.ownExit.allJumps().isEmpty() && !row.ownExit.end;
        });
        writeExit({.role = BoxLine::Role::Shared,
                   .slot = {m_step.id},
                   .key = forAll ? Tr::tr("All", "rows") : Tr::tr("Rest", "of the rows")},
                  m_step.sharedExit);
    }

    static void addEffects(BoxLine& line, const QList<EffectDescription>& effects)
    {
        for (const EffectDescription& effect : effects) {
            if (effect.isCall)
                line.tags.append({effect.alongside ? BoxTag::Kind::Fork : BoxTag::Kind::Call,
                                  humanised(effect.flow.text)});
            else
                line.details << effect.words;
        }
    }

    /// Outcomes are for the odds and for callers, so they are shown only where nothing else is.
    static void addOutcomes(BoxLine& line, const RowDescription& row)
    {
        if (row.outcomes.isEmpty() || !line.text.isEmpty())
            return;
        QStringList names;
        for (const OutcomeDescription& outcome : row.outcomes)
            names << humanised(outcome.tag);
        line.details << names.join(", ");
    }

    /// Each wait that has its own jumps is a branch, and the other waits share the exit's.
    void writeExit(BoxLine line, const ExitDescription& exit)
    {
        QList<BoxTag> sharing;
        for (int wait = 0; wait < exit.waits.size(); ++wait) {
            const BoxTag tag{BoxTag::Kind::Wait, exit.waits[wait].brief};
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

    void writeJumps(BoxLine line, const QList<JumpDescription>& jumps)
    {
        if (jumps.isEmpty() || (!jumps.first().when.isEmpty() && !line.text.isEmpty())) {
            m_lines << line;
            line = lineAfter(line);
        }
        for (int i = 0; i < jumps.size(); ++i) {
            const QString& condition = jumps[i].condition;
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

    const StepDescription& m_step;
    bool m_hasFaces;
    QList<BoxLine> m_lines;
};

} // namespace

bool BoxLine::endsTrail() const
{
    return std::ranges::count(tags, BoxTag::Kind::End, &BoxTag::kind) > 0;
}

BoxContent describeBox(const Step& step, const StepDescriber& describer)
{
    const StepDescription described = describer.describe(step);
    // A player's choice has only assumed odds, and a grid has a set for each column.
    const bool hasChances = described.rule.selection == RuleDescription::Selection::ByFaces &&
                            described.rule.grid.columns.isEmpty();
    return {.step = described.id,
            .kind = described.kind,
            .label = described.label,
            .title = described.title,
            .badge = described.badge,
            .lines = BoxWriter(described).lines(hasChances ? rowChances(step) : QList<double>())};
}

} // namespace clockmaker
