#include "core/render/diagram/box_content.h"

#include "core/analysis/row_chances.h"
#include "core/analysis/shown_chances.h"
#include "core/base/tr.h"
#include "core/wording/step_describer.h"

namespace clockmaker {
namespace {

class BoxWriter {
public:
    BoxWriter(const Step& source, const StepDescription& step)
        : m_source(source), m_step(step),
          m_hasFaces(step.rule.selection == RuleDescription::Selection::ByFaces)
    {}

    QList<BoxLine> lines(const ShownChances& chances)
    {
        const RowDescription* only = m_step.onlyRow();
        if (only && m_step.kind != kindOf<EachRule>) {
            writeOnlyRow(*only);
            return m_lines;
        }
        if (const BoxLine line = ownWords(only || m_step.title.isEmpty()); !isBlank(line))
            m_lines << line;
        writePriorities();
        if (only) {
            writeLoop(*only);
            return m_lines;
        }
        if (!chances.rows.isEmpty() && !chances.proviso.isEmpty())
            m_lines << BoxLine{
                .role = BoxLine::Role::Paragraph, .slot = {m_step.id}, .details = {chances.proviso}};
        for (qsizetype i = 0; i < m_step.rows.size(); ++i) {
            const std::optional<double> chance = chances.rows.value(i);
            writeRow(m_step.rows[i], chance ? chanceLabel(*chance) : QString());
        }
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
        addEffects(line, m_step.effects, m_source.effects);
        if (m_step.isSecret)
            line.tags.append({BoxTag::Kind::Secret, Tr::tr("secret", "a step")});
        const bool isLoopTitle =
            m_step.title.isEmpty() && m_step.rule.summary == asSentence(m_step.rule.loopTitle);
        if (!m_step.rule.isInHeading && !isLoopTitle) {
            // A long list is cut short, which must not lose the rule.
            line.details.insert(line.details.size() > 2 ? 0 : line.details.size(),
                                hasPriorities() ? m_step.rule.instruction : m_step.rule.summary);
        }
        if (!m_step.rule.gives.isEmpty()) {
            //: %1 is the name that takes the value of a table's row: "Gives shells."
            line.details << Tr::tr("Gives %1.").arg(m_step.rule.gives);
        }
        if (const QStringList& columns = m_step.rule.grid.columns; !columns.isEmpty())
            line.details << Tr::tr("Columns: %1").arg(columns.join(" | "));
        return line;
    }

    bool hasPriorities() const { return !m_hasFaces && !m_step.rule.items.isEmpty(); }

    void writePriorities()
    {
        if (!hasPriorities())
            return;
        BoxLine line{.role = BoxLine::Role::Paragraph, .slot = {m_step.id}, .details = m_step.rule.details};
        m_lines << line;
        for (const RuleItem& item : m_step.rule.items) {
            line.details = {item.marker + u' ' + (item.label.isEmpty() ? item.words : item.label)};
            m_lines << line;
        }
    }

    void writeLoop(const RowDescription& row)
    {
        BoxLine pass{.role = BoxLine::Role::Branch,
                     .slot = {.step = m_step.id, .branch = JumpSlot::Branch::Body},
                     //: Leads to the steps that a loop repeats.
                     .text = Tr::tr("Each time")};
        if (const Name& flow = m_step.rule.flow; !flow.isEmpty())
            pass.tags.append({BoxTag::Kind::Call, humanised(flow.text), flow});
        writeJumps(pass, m_step.rule.body);

        //: Leads to what follows a loop.
        BoxLine after{.role = BoxLine::Role::Branch, .row = row.id, .text = Tr::tr("Afterwards")};
        if (const QString words = row.text.words.isEmpty() ? row.label : row.text.words; !words.isEmpty())
            after.details << words;
        addResults(after, row);
        writeOnlyExit(after, row);
    }

    /// A step with one row reads as one paragraph, with whichever exit is in force.
    void writeOnlyRow(const RowDescription& row)
    {
        BoxLine line = ownWords(true);
        line.row = row.id;
        QStringList texts{line.text, row.text.words.isEmpty() ? row.label : row.text.words};
        texts.removeAll(QString());
        line.text = texts.join(u'\n');
        addResults(line, row);
        if (isBlank(line)) {
            line.text = Tr::tr("No text yet");
            line.quiet = true;
        }
        writeOnlyExit(line, row);
    }

    void writeOnlyExit(BoxLine line, const RowDescription& row)
    {
        const bool onlyShared = row.ownExit.isEmpty() && !m_step.sharedExit.isEmpty();
        line.slot = {m_step.id, onlyShared ? RowId() : row.id};
        writeExit(line, onlyShared ? m_step.sharedExit.completed() : exitShownOn(row));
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
        addResults(line, row);
        if (line.text.isEmpty() && !line.details.isEmpty())
            line.text = capitalised(line.details.takeFirst());
        if (row.readsOn)
            line.tags.append({BoxTag::Kind::ReadOn, Tr::tr("read on")});
        if (row.rollsAgain)
            line.tags.append({BoxTag::Kind::RollAgain, unlessSaid(line, Tr::tr("roll again"))});
        const QString percent = m_source.uses(RowField::Percent) ? sourceOf(row).percent.text : QString();
        if (const int figure = percent.toInt(); figure > 0 && figure <= 100)
            line.chance = chanceLabel(figure / 100.0);
        writeExit(line, exitShownOn(row));
        if (!percent.trimmed().isEmpty())
            writeElse(row);
    }

    void writeElse(const RowDescription& row)
    {
        BoxLine line{.role = BoxLine::Role::Branch,
                     .row = row.id,
                     .slot = {.step = m_step.id, .row = row.id, .branch = JumpSlot::Branch::Else},
                     //: Under a row that is obeyed only some of the time.
                     .text = Tr::tr("if that chance fails"),
                     .quiet = true};
        if (row.otherwise.isEmpty())
            line.tags.append({BoxTag::Kind::ReadOn, Tr::tr("read on")});
        writeJumps(line, row.otherwise);
    }

    ExitDescription exitShownOn(const RowDescription& row) const
    {
        if (row.rollsAgain)
            return {};
        return row.readsOn || !m_step.sharedExit.isEmpty() ? row.ownExit : row.ownExit.completed();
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
                  m_step.sharedExit.completed());
    }

    /// A tag cannot say how often its flow is run.
    static void addEffects(BoxLine& line, const QList<EffectDescription>& effects,
                           const QList<Effect>& written)
    {
        for (qsizetype i = 0; i < effects.size(); ++i) {
            const EffectDescription& effect = effects[i];
            if (effect.isCall)
                line.tags.append({effect.alongside ? BoxTag::Kind::Fork : BoxTag::Kind::Call,
                                  humanised(effect.flow.text), effect.flow});
            if (!effect.isCall || !written[i].times.isEmpty() || !written[i].each.isEmpty())
                line.details << effect.words;
        }
    }

    /// A tag keeps only its icon where its line has the same words.
    static QString unlessSaid(const BoxLine& line, const QString& words)
    {
        return line.text.compare(words, Qt::CaseInsensitive) == 0 ? QString() : words;
    }

    void addResults(BoxLine& line, const RowDescription& row) const
    {
        addEffects(line, row.effects, sourceOf(row).effects);
        if (line.text.isEmpty())
            line.text = capitalised(row.value);
        else if (!row.value.isEmpty())
            line.tags.append({BoxTag::Kind::Value, unlessSaid(line, row.value)});
        for (const OutcomeDescription& outcome : row.outcomes) {
            if (line.text.isEmpty())
                line.text = capitalised(outcome.words);
            line.tags.append({BoxTag::Kind::Outcome, unlessSaid(line, outcome.words)});
        }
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
            line.tags << (exit.endsPass ? BoxTag{BoxTag::Kind::NextPass, exit.briefEnding}
                                        : BoxTag{BoxTag::Kind::End, Tr::tr("end", "of a trail")});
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
                .slot = {line.slot.step, line.slot.row, line.slot.wait, JumpSlot::another, line.slot.branch},
                .quiet = true};
    }

    const Row& sourceOf(const RowDescription& row) const { return m_source.rows[&row - m_step.rows.data()]; }

    const Step& m_source;
    const StepDescription& m_step;
    bool m_hasFaces;
    QList<BoxLine> m_lines;
};

} // namespace

bool BoxLine::endsTrail() const
{
    return std::ranges::any_of(tags, [](const BoxTag& tag) {
        return tag.kind == BoxTag::Kind::End || tag.kind == BoxTag::Kind::NextPass;
    });
}

QString BoxContent::heading() const
{
    if (!title.isEmpty())
        return title;
    return loopTitle.isEmpty() ? kindInfo(kind).title : loopTitle;
}

BoxContent describeBox(const Step& step, const StepDescriber& describer)
{
    const StepDescription described = describer.describe(step);
    // A player's choice has only assumed odds, and a grid has a set for each column.
    const bool hasChances = described.rule.selection == RuleDescription::Selection::ByFaces &&
                            described.rule.grid.columns.isEmpty();
    const ShownChances chances =
        hasChances ? shownChances(describer.words().scope().inStep(step.id), step) : ShownChances();
    return {.step = described.id,
            .kind = described.kind,
            .label = described.label,
            .title = described.title,
            .badge = described.badge,
            .loopTitle = described.rule.loopTitle,
            .lines = BoxWriter(step, described).lines(chances)};
}

} // namespace clockmaker
