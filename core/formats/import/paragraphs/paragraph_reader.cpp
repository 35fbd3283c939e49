#include "core/formats/import/paragraphs/paragraph_reader.h"

#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/formats/import/text/prose.h"
#include "core/model/naming.h"

namespace clockmaker::importing {

ParagraphReader::ParagraphReader(QString text, int line, ParagraphContext& context)
    : m_text(std::move(text)), m_line(line), m_context(context), m_draft(context.draft)
{
    const QString scan = scannable(m_text);
    const QList<JumpPhrase> jumps =
        context.readsJumps ? findJumpPhrases(scan, context.letteredLabels) : QList<JumpPhrase>();
    const bool hasSureJump = std::ranges::any_of(jumps, &JumpPhrase::isSure);
    for (const JumpPhrase& jump : jumps) {
        const QString words = jump.of(m_text).simplified();
        // Beside a jump in words, a number in brackets more likely counts something.
        const bool isLikely = !hasSureJump || !words.startsWith(u'(') || !context.letteredLabels.isEmpty();
        if (jump.isSure ||
            (context.labels.contains(jump.targets.first().label) &&
             m_draft.either({line, words, "jump", Tr::tr("“%1” may lead to another paragraph.").arg(words)},
                            {"jump", Tr::tr("A jump")}, {"text", Tr::tr("Only words")}, isLikely)))
            m_jumps << jump;
    }
    m_masked = withJumpsMasked(scan, m_jumps);
    m_rolls = findRollLists(m_masked);
}

QList<DraftStep> ParagraphReader::asSteps(const QString& label)
{
    m_label = label;
    Step step = readStep({0, m_text.size()});
    step.label = label;
    return QList<DraftStep>{{step, m_line}} + m_followers;
}

QList<DraftStep> ParagraphReader::asRow(Row& row, const QString& label)
{
    m_label = label;
    readRow(row, {0, m_text.size()});
    return m_followers;
}

Step ParagraphReader::readStep(TextRange textRange)
{
    Step step;
    // A roll within a lettered line belongs to that line.
    if (m_depth == 0 && readLetteredLines(step, textRange))
        return step;
    if (const RollList* roll = rollIn(textRange)) {
        readRoll(step, textRange, *roll);
        return step;
    }
    const QList<Clause> clauses = clausesIn(textRange);
    if (clauses.size() == 1 && readLoneCondition(step, textRange, clauses.first().jump))
        return step;
    if (const std::optional<Exit> exit = exitOf(clauses)) {
        step.text = textOf(textRange);
        step.rows << Row{.exit = clauses.isEmpty() ? exitWithoutJump(textRange) : *exit};
    } else {
        readChoices(step, textRange, clauses);
    }
    return step;
}

void ParagraphReader::readRoll(Step& step, TextRange textRange, const RollList& list)
{
    const QString instruction = list.of(m_text).simplified();
    Expression dice{list.dice.text};
    if (!list.namesDice)
        dice = m_draft.guessDice({m_line, instruction, "dice",
                                  Tr::tr("Step %1: “%2” does not say which dice.").arg(m_label, instruction)},
                                 {list.dice.text});
    step.rule = RollRule{.dice = dice};
    const QList<JumpPhrase> early = jumpsIn({textRange.start, list.start});
    if (early.isEmpty() && readTrailingFaces(step, textRange, list))
        return;
    step.text = textOf({textRange.start, list.marks.first().start});

    // "Throw D6, then go to 5:" applies to every row.
    for (const JumpPhrase& jump : jumpsIn({list.end, list.marks.first().start}))
        step.exit.jumps << jump.jumps();
    const bool isThreshold = list.marks.size() == 1;
    const std::optional<TextRange> shared =
        step.exit.isEmpty() && !isThreshold ? sharedEnding(list, textRange) : std::nullopt;
    const qsizetype rowsEnd = isThreshold ? sentenceEnd(list.marks.first().end, textRange.end)
                                          : shared.value_or(TextRange{textRange.end}).start;
    for (qsizetype index = 0; index < list.marks.size(); ++index) {
        Row row{.faces = {facesFrom(list.marks[index].faces)}};
        readRow(row, rangeAfter(list.marks, index, rowsEnd));
        row.exit.end = !shared && step.exit.isEmpty() && row.exit.jumps.isEmpty() && row.exit.waits.isEmpty();
        step.rows << row;
    }
    if (isThreshold)
        step.rows << rowForOtherRolls({list.marks.first().start, rowsEnd}, textRange.end);
    if (shared) {
        Row ending;
        readRow(ending, *shared);
        step.exit = ending.exit;
        step.text.text += u'\n' + ending.text.text;
    }
    if (early.isEmpty())
        return;

    // "If you are hidden, go to 5. Otherwise throw D6…" is a choice that comes before the roll.
    const qsizetype from = sentenceEnd(early.last().end, list.start);
    Step roll = std::exchange(step, {});
    roll.label = m_label + "r";
    while (m_context.labels.contains(roll.label))
        roll.label += u'r';
    m_context.labels << roll.label;
    roll.text = textOf({from, list.marks.first().start});
    if (shared)
        roll.text.text += u'\n' + textOf(*shared).text;
    m_followers << DraftStep{roll, m_line};
    readChoices(step, {textRange.start, from}, clausesIn({textRange.start, from}));
    step.rows << Row{.label = labelOf({from, list.end}), .exit = exitTo(roll.label)};
}

/// "Go to 1 if you roll 1-3, or go to 2 on a 4-6."
bool ParagraphReader::readTrailingFaces(Step& step, TextRange textRange, const RollList& list)
{
    const QList<JumpPhrase> jumps = jumpsIn({list.end, textRange.end});
    const auto leadsTo = [this](const JumpPhrase& jump, const FaceMark& mark) {
        return jump.end <= mark.start && TextRange{jump.end, mark.start}.of(m_text).trimmed().isEmpty();
    };
    if (!std::ranges::equal(jumps, list.marks, leadsTo))
        return false;
    step.text = textOf(textRange);
    for (qsizetype index = 0; index < jumps.size(); ++index) {
        Row row{.faces = {facesFrom(list.marks[index].faces)}};
        readRow(row, {jumps[index].start, jumps[index].end});
        step.rows << row;
    }
    return true;
}

/// The sentences after the last row, if they say where every row leads.
std::optional<TextRange> ParagraphReader::sharedEnding(const RollList& list, TextRange textRange)
{
    static const QRegularExpression forAll = anyCase(
        R"(^\s*(?:in (?:all|any|either|each|every|both)|either way|whatever|whichever|afterwards|then|finally|all)\b)");
    const TextRange last{list.marks.last().end, textRange.end};
    const QList<JumpPhrase> jumps = jumpsIn(last);
    if (jumps.isEmpty() || rollIn(last))
        return std::nullopt;
    const bool othersJump = !jumpsIn({list.marks.first().start, last.start}).isEmpty();
    const TextRange ending{sentenceStart(jumps.first().start, last.start), last.end};
    if (othersJump || TextRange{last.start, ending.start}.of(m_text).trimmed().isEmpty())
        return std::nullopt;

    const bool rowsHaveLines = TextRange{list.marks.first().end, last.start}.of(m_text).contains(u'\n');
    const bool hasOwnLine = TextRange{last.start, ending.start + 1}.of(m_text).contains(u'\n');
    const QString words = shortened(ending.of(m_text));
    const bool isShared = m_draft.either(
        {m_line, words, "shared", Tr::tr("Step %1: “%2” follows the last row.").arg(m_label, words)},
        {"all", Tr::tr("It serves every row")}, {"last", Tr::tr("Only the last row")},
        !rowsHaveLines || hasOwnLine || ending.of(m_text).contains(forAll));
    return isShared ? std::optional(ending) : std::nullopt;
}

void ParagraphReader::readChoices(Step& step, TextRange textRange, const QList<Clause>& clauses)
{
    step.rule = ChooseRule{};
    step.text = textOf({textRange.start, clauses.first().start});
    for (const Clause& clause : clauses) {
        const Row row{.label = labelOf({clause.start, clause.end}),
                      .text = textOf({clause.start, clause.end}),
                      .exit = {.waits = waitsIn({clause.start, clause.jump.start})}};
        if (!clause.jump.areAlternatives)
            step.rows << row;
        for (const Citation& target : clause.jump.targets) {
            if (clause.jump.areAlternatives)
                step.rows << Row{.label = Tr::tr("Go to %1").arg(target.label), .exit = row.exit};
            step.rows.last().exit.jumps << Jump{{.lost = target.label}};
        }
        if (clause.jump.areAlternatives)
            step.text.text = (step.text.text + u' ' + row.text.text).trimmed();
    }
    if (clauses.size() == 1 && clauses.first().jump.areAlternatives &&
        clauses.first().of(m_text).contains("random", Qt::CaseInsensitive))
        makeEvenRoll(step);
}

void ParagraphReader::readRow(Row& row, TextRange textRange)
{
    constexpr int deepestFollower = 4;
    const bool mayFollow = m_depth < deepestFollower;
    qsizetype end = textRange.end;
    if (const RollList* roll = mayFollow ? rollIn(textRange) : nullptr) {
        end = sentenceStart(roll->start, textRange.start);
        if (!jumpsIn({textRange.start, end}).isEmpty())
            end = clausesIn({textRange.start, end}).first().start;
        row.exit.waits = waitsIn({end, roll->start});
        row.exit.jumps << jumpToFollower({end, textRange.end});
    } else if (const QList<Clause> clauses = clausesIn(textRange);
               const std::optional<Exit> exit = exitOf(clauses)) {
        row.exit = *exit;
    } else if (mayFollow) {
        end = clauses.first().start;
        row.exit.jumps << jumpToFollower({end, textRange.end});
    }
    row.text = textOf({textRange.start, end});
    row.label = labelOf(row.text.isEmpty() ? textRange : TextRange{textRange.start, end});
}

Jump ParagraphReader::jumpToFollower(TextRange textRange)
{
    QString label;
    do {
        const int count = m_context.followers[m_label]++;
        label = m_label + (count < 3 ? letterAt(23 + count) : u'x' + QString::number(count + 1));
    } while (m_context.labels.contains(label));
    m_context.labels << label;

    const qsizetype place = m_followers.size();
    ++m_depth;
    Step step = readStep(textRange);
    --m_depth;
    step.label = label;
    m_followers.insert(place, {step, m_line});
    return {{.lost = label}};
}

} // namespace clockmaker::importing
