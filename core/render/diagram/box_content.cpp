#include "core/render/diagram/box_content.h"

#include "core/analysis/row_chances.h"
#include "core/analysis/shown_chances.h"
#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/wording/grammar.h"
#include "core/wording/step_describer.h"
#include "core/wording/titles.h"

namespace clockmaker {
namespace {

/// In characters. Longer faces are a phrase, which is given with the row's words and not beside them.
constexpr qsizetype longestFacesKey = 32;

class BoxWriter {
public:
    BoxWriter(const Step& source, const StepDescription& step, const Wording& words)
        : m_source(source), m_step(step), m_words(words),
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
        const RowDescription* closing = lastOfSharedElse();
        for (qsizetype i = 0; i < m_step.rows.size(); ++i) {
            const RowDescription& row = m_step.rows[i];
            const std::optional<double> chance = chances.rows.value(i);
            writeRow(row, chance ? chanceLabel(*chance) : QString());
            if (closing ? &row == closing : !percentOf(row).isEmpty())
                writeElse(row, closing != nullptr);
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
        if (isSummarised())
            line.details << m_step.summary;
        addEffects(line, m_step.effects, m_source.effects);
        if (m_step.isSecret)
            line.tags.append({BoxTag::Kind::Secret, Tr::tr("secret", "a step")});
        if (!m_step.rule.isInHeading && !m_step.rule.isPlainLoop) {
            // A long list is cut short, which must not lose the rule.
            line.details.insert(line.details.size() > 2 ? 0 : line.details.size(),
                                hasPriorities() ? m_step.rule.instruction : m_step.rule.summary);
        }
        if (!m_step.rule.gives.isEmpty() && !hasPriorities())
            line.details << givingWords();
        if (const QStringList& columns = m_step.rule.grid.columns; !columns.isEmpty())
            line.details << Tr::tr("Columns: %1").arg(columns.join(" | "));
        return line;
    }

    QString flowTitle(const Name& flow) const { return titleIn(m_words.design().flows, flow); }

    bool isSummarised() const { return m_step.isBookkeeping && !m_step.summary.isEmpty(); }

    QString givingWords() const
    {
        const Resolved target = m_words.resolve(m_source.gives.text);
        if (!target || target->type != yesNoType) {
            //: %1 takes the value of a table's row: "Gives the shells."
            return Tr::tr("Gives %1.").arg(m_words.value({m_source.gives.text}));
        }
        //: %1 is a statement: "Settles whether the weather is bad."
        const QString whether = Tr::tr("Settles whether %1.");
        const bool isStatement = grammar().formOf(m_step.rule.gives) == Grammar::Form::Statement;
        return (isStatement ? whether : Tr::tr("Gives yes or no for “%1”.")).arg(m_step.rule.gives);
    }

    bool hasPriorities() const { return !m_hasFaces && !m_step.rule.items.isEmpty(); }

    void writePriorities()
    {
        if (!hasPriorities())
            return;
        BoxLine line{.role = BoxLine::Role::Paragraph, .slot = {m_step.id}};
        for (const RuleItem& item : m_step.rule.items) {
            line.details = {item.marker + u' ' + (item.label.isEmpty() ? item.words : item.label)};
            m_lines << line;
        }
        if (m_step.rule.gives.isEmpty())
            return;
        line.details = {givingWords()};
        m_lines << line;
    }

    void writeLoop(const RowDescription& row)
    {
        BoxLine pass{.role = BoxLine::Role::Branch,
                     .slot = {.step = m_step.id, .branch = JumpSlot::Branch::Body},
                     //: Leads to the steps that a loop repeats.
                     .text = Tr::tr("Each time")};
        if (const Name& flow = m_step.rule.flow; !flow.isEmpty())
            pass.tags.append({BoxTag::Kind::Call, flowTitle(flow), flow});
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

    /// The waits and the jumps may each be the row's or the step's.
    void writeOnlyExit(BoxLine line, const RowDescription& row)
    {
        const ExitDescription& own = row.ownExit;
        const bool sharesJumps = own.jumps.isEmpty() && !own.end && !m_step.sharedExit.isEmpty();
        line.slot = {m_step.id, sharesJumps ? RowId() : row.id};
        writeExit(line, row.exit, own.waits.isEmpty() ? RowId() : row.id);
    }

    void writeRow(const RowDescription& row, const QString& chance)
    {
        const bool hasLongFaces = m_hasFaces && row.test.size() > longestFacesKey;
        const QString faces = hasLongFaces ? QString() : row.test;
        BoxLine line{.row = row.id,
                     .slot = {m_step.id, row.id},
                     .key = m_hasFaces ? faces : row.letter,
                     .text = row.label,
                     .chance = chance};
        QString test = row.test;
        if (const int figure = percentFigure(row); figure > 0 && figure <= 100) {
            line.chance = chanceLabel(figure / 100.0);
            test = testBesidePercent(row);
        }
        if (!hasLongFaces && (m_hasFaces || row.labelGivesTest))
            test.clear();
        if (!row.label.isEmpty()) {
            if ((row.isConditional || hasLongFaces) && !test.isEmpty())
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
        if (const QString again = Tr::tr("roll again"); row.rollsAgain && line.text.isEmpty())
            line.text = capitalised(again);
        else if (row.rollsAgain && !says(line, again))
            line.tags.append({BoxTag::Kind::RollAgain, again});
        if (line.text.isEmpty() && !percentOf(row).isEmpty()) {
            //: A row that has only a percentage.
            line.text = Tr::tr("By chance");
        }
        writeExit(line, exitShownOn(row), row.id);
    }

    QString percentOf(const RowDescription& row) const
    {
        return m_source.uses(RowField::Percent) ? sourceOf(row).percent.text.trimmed() : QString();
    }

    /// Zero unless the percentage is a number or a setting.
    int percentFigure(const RowDescription& row) const
    {
        const QString percent = percentOf(row);
        const Variable* setting = findByName(m_words.design().settings, percent);
        if (!setting)
            return percent.toInt();
        // A local or a column may have the same name.
        const Resolved named = m_words.resolve(percent);
        return named && named->refers.kind == Reference::Kind::Global ? setting->value.text.toInt() : 0;
    }

    QString testBesidePercent(const RowDescription& row) const
    {
        Row certain = sourceOf(row);
        certain.percent = {};
        return certain.when.isEmpty() && !certain.fallback ? QString() : m_words.rowTest(m_source, certain);
    }

    /// The last row with a percentage, if there are several and all have the same `else`. Otherwise null.
    const RowDescription* lastOfSharedElse() const
    {
        QList<const RowDescription*> rows;
        for (const RowDescription& row : m_step.rows) {
            if (!percentOf(row).isEmpty())
                rows << &row;
        }
        const auto leadsAlike = [&](const RowDescription* row) {
            return !row->otherwise.isEmpty() && sourceOf(*row).otherwise == sourceOf(*rows.first()).otherwise;
        };
        return rows.size() > 1 && std::ranges::all_of(rows, leadsAlike) ? rows.last() : nullptr;
    }

    void writeElse(const RowDescription& row, bool isShared)
    {
        const RowId owner = isShared ? RowId() : row.id;
        //: Under a row that is obeyed only some of the time.
        const QString own = Tr::tr("if that chance fails");
        //: Under several rows that are obeyed only some of the time.
        const QString shared = Tr::tr("if one of these chances fails");
        writeJumps({.role = BoxLine::Role::Branch,
                    .row = owner,
                    .slot = {.step = m_step.id, .row = owner, .branch = JumpSlot::Branch::Else},
                    .text = isShared ? shared : own,
                    .quiet = true,
                    .isTab = row.otherwise.isEmpty()},
                   row.otherwise);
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
        const ExitDescription& shared = m_step.sharedExit;
        const bool onlyWaits = shared.allJumps().isEmpty() && !shared.end;
        const bool forAll = std::ranges::all_of(m_step.rows, [onlyWaits](const RowDescription& row) {
            const ExitDescription& own = row.ownExit;
            return !own.end && (onlyWaits ? own.waits.isEmpty() : own.allJumps().isEmpty());
        });
        //: Before the exit that is taken by the rows that have none of their own.
        const QString others = Tr::tr("Other rows");
        writeExit(
            {.role = BoxLine::Role::Shared, .slot = {m_step.id}, .key = forAll ? Tr::tr("Then") : others},
            shared.completed(), {});
    }

    /// A tag cannot say how often its flow is run.
    void addEffects(BoxLine& line, const QList<EffectDescription>& effects,
                    const QList<Effect>& written) const
    {
        for (qsizetype i = 0; i < effects.size(); ++i) {
            const EffectDescription& effect = effects[i];
            if (effect.isCall)
                line.tags.append({effect.alongside ? BoxTag::Kind::Fork : BoxTag::Kind::Call,
                                  flowTitle(effect.flow), effect.flow});
            const bool isTagged = effect.isCall && written[i].times.isEmpty() && written[i].each.isEmpty();
            if (!isTagged && !isSummarised())
                line.details << effect.words;
        }
    }

    static bool says(const BoxLine& line, const QString& words)
    {
        return line.text.compare(words, Qt::CaseInsensitive) == 0;
    }

    void addResults(BoxLine& line, const RowDescription& row) const
    {
        addEffects(line, row.effects, sourceOf(row).effects);
        if (line.text.isEmpty())
            line.text = capitalised(row.value);
        else if (!row.value.isEmpty() && !says(line, row.value))
            line.tags.append({BoxTag::Kind::Value, row.value});
        for (const OutcomeDescription& outcome : row.outcomes) {
            if (line.text.isEmpty())
                line.text = capitalised(outcome.words);
            line.tags.append({BoxTag::Kind::Outcome, outcome.words});
        }
    }

    /// Each wait that has its own jumps is a branch, and the other waits share the exit's. `waiting` is the
    /// row that holds the waits, if one does.
    void writeExit(BoxLine line, const ExitDescription& exit, RowId waiting)
    {
        const RowId jumping = line.slot.row;
        QList<BoxTag> sharing;
        for (int wait = 0; wait < exit.waits.size(); ++wait) {
            const BoxTag tag{BoxTag::Kind::Wait, exit.waits[wait].brief};
            if (exit.waits[wait].jumps.isEmpty()) {
                sharing.append({tag.kind, sharing.isEmpty() ? tag.text : Tr::tr("or %1").arg(tag.text)});
                continue;
            }
            line.tags << tag;
            line.slot.row = waiting;
            line.slot.wait = wait;
            writeJumps(line, exit.waits[wait].jumps);
            line = lineAfter(line);
            line.key = Tr::tr("or");
        }
        if (!exit.waits.isEmpty() && sharing.isEmpty())
            return;
        line.slot.row = jumping;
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
    const Wording& m_words;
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

BoxContent describeBox(const Step& step, const StepDescriber& describer)
{
    const StepDescription described = describer.describe(step);
    const Wording words = describer.words().inStep(step.id);
    // A player's choice has only assumed odds, and a grid has a set for each column.
    const bool hasChances = described.rule.selection == RuleDescription::Selection::ByFaces &&
                            described.rule.grid.columns.isEmpty();
    const ShownChances chances = hasChances ? shownChances(words.scope(), step) : ShownChances();
    return {.step = described.id,
            .kind = described.kind,
            .label = described.label,
            .title = described.title,
            .heading = described.heading,
            .badge = described.badge,
            .loopTitle = described.rule.loopTitle,
            .lines = BoxWriter(step, described, words).lines(chances)};
}

} // namespace clockmaker
