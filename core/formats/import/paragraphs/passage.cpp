#include "core/formats/import/paragraphs/passage.h"

#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/formats/import/text/prose.h"
#include "core/model/naming.h"

namespace clockmaker::importing {
namespace {

constexpr int deepestFollower = 4;

} // namespace

Passage::Passage(QString text, int line, Surroundings& surroundings)
    : m_text(std::move(text)), m_line(line), m_surroundings(surroundings), m_draft(surroundings.draft)
{
    const QString scan = scannable(m_text);
    const QList<JumpPhrase> jumps =
        surroundings.readsJumps ? findJumpPhrases(scan, surroundings.lettering) : QList<JumpPhrase>();
    const bool hasSureJump = std::ranges::any_of(jumps, &JumpPhrase::isSure);
    for (const JumpPhrase& jump : jumps) {
        const QString words = jump.of(m_text).simplified();
        // Beside a jump in words, a number in brackets more likely counts something.
        const bool isLikely = !hasSureJump || !words.startsWith(u'(') || !surroundings.lettering.isEmpty();
        if (jump.isSure ||
            (surroundings.labels.contains(jump.targets.first().label) &&
             m_draft.either({line, words, "jump", Tr::tr("“%1” may lead to another paragraph.").arg(words)},
                            {"jump", Tr::tr("A jump")}, {"text", Tr::tr("Only words")}, isLikely)))
            m_jumps << jump;
    }
    m_masked = withJumpsMasked(scan, m_jumps);
    m_rolls = findRollLists(m_masked);
}

QList<DraftStep> Passage::asSteps(const QString& label)
{
    m_label = label;
    Step step = readStep({0, m_text.size()});
    step.label = label;
    return QList<DraftStep>{{step, m_line}} + m_followers;
}

QList<DraftStep> Passage::asRow(Row& row, const QString& label)
{
    m_label = label;
    readRow(row, {0, m_text.size()});
    return m_followers;
}

Step Passage::readStep(Stretch stretch)
{
    Step step;
    const RollList* roll = rollIn(stretch);
    // A roll within a lettered line belongs to that line.
    if (m_depth == 0 && readLetteredLines(step, stretch))
        return step;
    if (roll) {
        readRoll(step, stretch, *roll);
        return step;
    }
    const QList<Clause> clauses = clausesIn(stretch);
    if (clauses.size() == 1 && readLoneCondition(step, stretch, clauses.first().jump))
        return step;
    if (const std::optional<Exit> exit = exitOf(clauses)) {
        step.text = textOf(stretch);
        step.rows << Row{.exit = clauses.isEmpty() ? exitWithoutJump(stretch) : *exit};
    } else {
        readChoices(step, stretch, clauses);
    }
    return step;
}

void Passage::readRoll(Step& step, Stretch stretch, const RollList& list)
{
    const QString instruction = list.of(m_text).simplified();
    Expression dice{list.dice.text};
    if (!list.namesDice)
        dice = m_draft.guessDice({m_line, instruction, "dice",
                                  Tr::tr("Step %1: “%2” does not say which dice.").arg(m_label, instruction)},
                                 {list.dice.text});
    step.rule = RollRule{.dice = dice};
    if (jumpsIn({stretch.start, list.start}).isEmpty() && readTrailingFaces(step, stretch, list))
        return;
    step.text = textOf({stretch.start, list.marks.first().start});

    // "Throw D6, then go to 5:" applies to every row.
    for (const JumpPhrase& jump : jumpsIn({list.end, list.marks.first().start}))
        step.exit.jumps << jump.jumps();
    const bool isThreshold = list.marks.size() == 1;
    const std::optional<Stretch> shared =
        step.exit.isEmpty() && !isThreshold ? sharedEnding(list, stretch) : std::nullopt;
    const qsizetype rowsEnd = isThreshold ? sentenceEnd(list.marks.first().end, stretch.end)
                                          : shared.value_or(Stretch{stretch.end}).start;
    for (qsizetype index = 0; index < list.marks.size(); ++index) {
        const qsizetype end = index + 1 < list.marks.size() ? list.marks[index + 1].start : rowsEnd;
        Row row{.faces = {facesFrom(list.marks[index].faces)}};
        readRow(row, {list.marks[index].end, end});
        row.exit.end = !shared && step.exit.isEmpty() && row.exit.jumps.isEmpty() && row.exit.waits.isEmpty();
        step.rows << row;
    }
    if (isThreshold)
        step.rows << rowForOtherRolls({list.marks.first().start, rowsEnd}, stretch.end);
    if (shared) {
        Row ending;
        readRow(ending, *shared);
        step.exit = ending.exit;
        step.text.text += u'\n' + ending.text.text;
    }
    const QList<JumpPhrase> early = jumpsIn({stretch.start, list.start});
    if (early.isEmpty())
        return;

    // "If you are hidden, go to 5. Otherwise throw D6…" is a choice that comes before the roll.
    const qsizetype from = std::min(sentenceEnd(early.last().end, list.start), list.start);
    Step roll = std::exchange(step, {});
    roll.label = m_label + "r";
    while (m_surroundings.labels.contains(roll.label))
        roll.label += u'r';
    m_surroundings.labels << roll.label;
    roll.text = textOf({from, list.marks.first().start});
    if (shared)
        roll.text.text += u'\n' + textOf(*shared).text;
    m_followers << DraftStep{roll, m_line};
    readChoices(step, {stretch.start, from}, clausesIn({stretch.start, from}));
    step.rows << Row{.label = labelOf({from, list.end}), .exit = exitTo(roll.label)};
}

/// "Go to 1 if you roll 1-3, or go to 2 on a 4-6."
bool Passage::readTrailingFaces(Step& step, Stretch stretch, const RollList& list)
{
    const QList<JumpPhrase> jumps = jumpsIn({list.end, stretch.end});
    const auto leadsTo = [this](const JumpPhrase& jump, const FaceMark& mark) {
        return jump.end <= mark.start && Stretch{jump.end, mark.start}.of(m_text).trimmed().isEmpty();
    };
    if (!std::ranges::equal(jumps, list.marks, leadsTo))
        return false;
    step.text = textOf(stretch);
    for (qsizetype index = 0; index < jumps.size(); ++index) {
        Row row{.faces = {facesFrom(list.marks[index].faces)}};
        readRow(row, {jumps[index].start, jumps[index].end});
        step.rows << row;
    }
    return true;
}

/// The sentences after the last row, if they say where every row leads.
std::optional<Stretch> Passage::sharedEnding(const RollList& list, Stretch stretch)
{
    static const QRegularExpression forAll = anyCase(
        R"(^\s*(?:in (?:all|any|either|each|every|both)|either way|whatever|whichever|afterwards|then|finally|all)\b)");
    const Stretch last{list.marks.last().end, stretch.end};
    const QList<JumpPhrase> jumps = jumpsIn(last);
    if (jumps.isEmpty() || rollIn(last))
        return std::nullopt;
    const bool othersJump = !jumpsIn({list.marks.first().start, last.start}).isEmpty();
    const Stretch ending{sentenceStart(jumps.first().start, last.start), last.end};
    if (othersJump || Stretch{last.start, ending.start}.of(m_text).trimmed().isEmpty())
        return std::nullopt;

    const bool rowsHaveLines = Stretch{list.marks.first().end, last.start}.of(m_text).contains(u'\n');
    const bool hasOwnLine = Stretch{last.start, ending.start + 1}.of(m_text).contains(u'\n');
    const QString words = shortened(ending.of(m_text));
    const bool isShared = m_draft.either(
        {m_line, words, "shared", Tr::tr("Step %1: “%2” follows the last row.").arg(m_label, words)},
        {"all", Tr::tr("It serves every row")}, {"last", Tr::tr("Only the last row")},
        !rowsHaveLines || hasOwnLine || ending.of(m_text).contains(forAll));
    return isShared ? std::optional(ending) : std::nullopt;
}

void Passage::readChoices(Step& step, Stretch stretch, const QList<Clause>& clauses)
{
    step.rule = ChooseRule{};
    step.text = textOf({stretch.start, clauses.first().start});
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

void Passage::readRow(Row& row, Stretch stretch)
{
    const bool mayFollow = m_depth < deepestFollower;
    qsizetype end = stretch.end;
    if (const RollList* roll = mayFollow ? rollIn(stretch) : nullptr) {
        end = sentenceStart(roll->start, stretch.start);
        if (!jumpsIn({stretch.start, end}).isEmpty())
            end = clausesIn({stretch.start, end}).first().start;
        row.exit.waits = waitsIn({end, roll->start});
        row.exit.jumps << jumpToFollower({end, stretch.end});
    } else if (const QList<Clause> clauses = clausesIn(stretch);
               const std::optional<Exit> exit = exitOf(clauses)) {
        row.exit = *exit;
    } else if (mayFollow) {
        end = clauses.first().start;
        row.exit.jumps << jumpToFollower({end, stretch.end});
    }
    row.text = textOf({stretch.start, end});
    row.label = labelOf(row.text.isEmpty() ? stretch : Stretch{stretch.start, end});
}

Jump Passage::jumpToFollower(Stretch stretch)
{
    QString label;
    do {
        const int count = m_surroundings.followers[m_label]++;
        label = m_label + (count < 3 ? letterAt(23 + count) : u'x' + QString::number(count + 1));
    } while (m_surroundings.labels.contains(label));
    m_surroundings.labels << label;

    const qsizetype place = m_followers.size();
    ++m_depth;
    Step step = readStep(stretch);
    --m_depth;
    step.label = label;
    m_followers.insert(place, {step, m_line});
    return {{.lost = label}};
}

} // namespace clockmaker::importing
