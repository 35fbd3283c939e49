#include "core/base/tr.h"
#include "core/model/naming.h"
#include "core/render/print/chart/content/answers.h"
#include "core/render/print/chart/content/joined_words.h"
#include "core/render/print/chart/content/results_grid.h"
#include "core/render/print/chart/content/row_logic.h"
#include "core/render/print/chart/content/step_drawing.h"

namespace clockmaker::print {
namespace {

bool leaves(const RowPlan& row)
{
    return row.then == RowPlan::Then::Leave && !row.branch.endsGame;
}

/// The ways that belong on the box: those of all its rows, but for a few that end.
QList<Way> commonWays(RowSpan rows)
{
    const QList<Way>* common = nullptr;
    int sharing = 0;
    int ending = 0;
    for (const RowPlan& row : rows) {
        if (row.otherwise)
            return {};
        if (!leaves(row))
            continue;
        if (row.branch.ways.isEmpty()) {
            ++ending;
            continue;
        }
        if (common && *common != row.branch.ways)
            return {};
        common = &row.branch.ways;
        ++sharing;
    }
    return common && sharing > 2 * ending ? *common : QList<Way>();
}

/// The wait of every row, when they lead to different places.
ChartWords commonWait(RowSpan rows)
{
    const ChartWords wait = rows.front().branch.ways.value(0).words;
    const bool isShared = std::ranges::all_of(rows, [&wait](const RowPlan& row) {
        return row.branch.ways.size() == 1 && !row.otherwise &&
               row.branch.ways.first().words.text == wait.text;
    });
    return isShared ? wait : ChartWords();
}

/// Where every chance leads when it fails, if there are several and they agree.
std::optional<QList<Way>> commonFailure(RowSpan rows)
{
    const auto hasChance = [](const RowPlan& row) { return !row.chance.isEmpty(); };
    if (std::ranges::count_if(rows, hasChance) < 2)
        return {};
    const std::optional<QList<Way>>& failure = std::ranges::find_if(rows, hasChance)->otherwise;
    const bool isShared = std::ranges::all_of(
        rows, [&](const RowPlan& row) { return !hasChance(row) || row.otherwise == failure; });
    return isShared && failure && Branch{.ways = *failure}.leadsStraightOn() ? failure : std::nullopt;
}

bool hasOwnLetters(const Step& step)
{
    for (qsizetype i = 0; i < step.rows.size(); ++i) {
        if (!step.rows[i].letter.isEmpty() && step.rows[i].letter != letterAt(i))
            return true;
    }
    return false;
}

bool isBlank(const QList<ChartLine>& lines)
{
    const ChartLine& line = lines.first();
    return lines.size() == 1 && line.when.isEmpty() && line.result.isEmpty() && line.exits.isEmpty();
}

QString howToRead()
{
    //: How to read a list of conditions in a flowchart.
    return Tr::tr("First that applies");
}

/// The label of a row that only sends its chance one way or the other is no result.
bool namesItsCase(const RowPlan& row)
{
    return row.otherwise && row.hasOnlyLabel() && !row.branch.ways.isEmpty();
}

bool sameSuccess(const RowPlan& one, const RowPlan& other)
{
    const Branch& a = one.branch;
    const Branch& b = other.branch;
    const auto resultOf = [](const RowPlan& row) {
        return namesItsCase(row) ? StyledText() : row.branch.result.text;
    };
    const bool isSaidOnce = a.result.isOwn && b.result.isOwn && (a.result.isEmpty() || b.result.isEmpty());
    return (isSaidOnce || resultOf(one) == resultOf(other)) && a.calls == b.calls && a.ways == b.ways &&
           one.otherwise == other.otherwise && one.then == RowPlan::Then::Leave && other.then == one.then;
}

} // namespace

int StepDrawing::drawTable(RowSpan rows, const BoxHeading& heading)
{
    if (const std::optional<int> box = drawChances(rows, heading))
        return *box;

    const bool isOrdered = kindInfo(m_step.kind()).testsRows() &&
                           std::ranges::count_if(rows, &RowPlan::isConditional) > 1 &&
                           !areExclusive(m_printed, m_step, rows);
    QString badge = isOrdered && m_step.kind() == kindOf<CheckRule> ? howToRead() : QString();
    if (m_step.kind() == kindOf<ChooseRule> && std::ranges::all_of(rows, &QString::isEmpty, &RowPlan::chance))
        badge = Tr::tr("Choose", "kind of step");
    const int box = addTable(rows, heading, badge);
    if (isOrdered && isEntered(rows.subspan(1)) && !heading.lead.isOwn)
        addSentence(m_boxes[box].lead.text, plainWords(Tr::tr("Read down from where you enter.")));
    else if (isOrdered && m_step.kind() != kindOf<CheckRule> && !heading.lead.isOwn)
        addSentence(m_boxes[box].lead.text, plainWords(Tr::tr("Then do the first that applies")));

    QList<Way> common = commonWays(rows);
    const ChartWords wait = common.size() > 1 ? ChartWords() : commonWait(rows);
    const std::optional<ResultsGrid> grid = resultsGridOf(m_printed, m_step, rows);
    if (grid)
        m_boxes[box].lines += grid->lines;
    const std::optional<QList<Way>> failure = commonFailure(rows);
    for (RowPlan row : rows) {
        if (failure)
            row.otherwise.reset();
        const bool isCommon = row.branch.ways == common;
        if (!row.row && isCommon && !failure)
            continue;
        QList<Way> own = isCommon ? QList<Way>() : row.branch.ways;
        if (!wait.isEmpty() && !own.isEmpty())
            own.first().words = {};
        QList<ChartLine> lines = linesOf(row, own, !isCommon && own.isEmpty());
        const bool isNeeded =
            grid ? makeKeyLines(lines, grid->names.value(row.place.row)) : !isBlank(lines) || rows.size() > 1;
        if (!grid)
            tidy(lines.first(), row, rows);
        if (isNeeded || isEntered({&row, 1}))
            addLines(box, row, lines);
    }

    if (failure) {
        //: The last line of a list of percentages.
        ChartLine line{.when = {plainWords(Tr::tr("If a roll fails"))},
                       .exits = m_boxes.exitsTo(Branch{.ways = *failure}.targets())};
        if (line.exits.isEmpty())
            line.result.text = plainWords(Tr::tr("Nothing"));
        m_boxes[box].lines << line;
    }

    ChartWords foot = m_step.words.shared;
    if (!rows.back().row && !foot.isEmpty() && !foot.isOwn) {
        //: Comes before what follows each line of a list of conditions, which may all fail.
        foot.text = plainWords(Tr::tr("If a line applies:") + u' ') + foot.text;
    }
    const ChartWords then = common.size() == 1 ? std::exchange(common.first().words, {}) : wait;
    if (foot.isEmpty() && !then.isEmpty())
        foot = {.address = then.address, .isOwn = then.isOwn};
    addSentence(foot, then);
    m_boxes[box].foot = foot;
    const QList<ChartExit> exits = exitsOf(common, m_boxes[box].key);
    m_boxes[box].exits = exits;
    return box;
}

int StepDrawing::addTable(RowSpan rows, BoxHeading heading, const QString& badge)
{
    if (heading.title.isEmpty() && !heading.title.isOwn && heading.part == BoxPart::Rest)
        heading.title.text = plainWords(badge);
    else if (!alreadySays(heading.title.text, plainWords(badge)) &&
             !(heading.title.isOwn && badge == howToRead()))
        fillIfEmpty(heading.badge, badge);
    const int box = add(ChartBox::Shape::Table, heading);
    if (rows.data() == m_step.rows.data()) {
        m_boxes[box].columns = m_step.words.columns;
        const bool isRanked = m_step.kind() == kindOf<PickRule> && m_step.words.items.size() > 1;
        QList<ChartLine>& lines = m_boxes[box].lines;
        for (const ItemWords& item : m_step.words.items) {
            lines << ChartLine{.style = ChartLine::Style::Item,
                               .marker = isRanked ? QString::number(lines.size() + 1) : QString(),
                               .when = item.when,
                               .result = item.result};
        }
    }
    return box;
}

/// Rows that differ only in their conditions and their chances, with one way for success and one for failure.
std::optional<int> StepDrawing::drawChances(RowSpan rows, const BoxHeading& heading)
{
    const auto hasChance = [](const RowPlan& row) { return !row.chance.isEmpty(); };
    const auto from = static_cast<std::size_t>(std::ranges::find_if(rows, hasChance) - rows.begin());
    const RowPlan* last = rows.back().alwaysHolds() ? &rows.back() : nullptr;
    if (m_step.kind() != kindOf<CheckRule> || from == rows.size() || (last && isEntered(rows.last(1))))
        return {};
    const RowSpan chances = rows.subspan(from, rows.size() - from - (last ? 1 : 0));
    const RowPlan& first = chances.front();
    const bool areAlike = std::ranges::all_of(
        chances, [&](const RowPlan& row) { return hasChance(row) && sameSuccess(first, row); });
    const bool othersLeadOn = std::ranges::all_of(
        rows.first(from), [](const RowPlan& row) { return !row.branch.targets().isEmpty(); });
    // With no `else`, a row that fails passes to those below, which a table of chances would not show.
    const bool failsOneWay = first.otherwise
                                 ? !last || (last->branch.isSilent() && last->branch.ways == *first.otherwise)
                                 : last && areExclusive(m_printed, m_step, chances);
    if (!areAlike || !othersLeadOn || !failsOneWay)
        return {};

    const int box = addTable(rows, heading, Tr::tr("D100"));
    m_boxes[box].kind = kindOf<RollRule>;
    if (!areExclusive(m_printed, m_step, rows.first(from + chances.size())))
        fillIfEmpty(m_boxes[box].lead, howToRead());
    for (RowPlan row : rows.first(from)) {
        if (!m_step.words.shared.isOwn)
            addSentence(row.branch.result, m_step.words.shared);
        addLines(box, row, linesOf(row, row.branch.ways, false));
    }
    RowPlan success = first;
    success.branch.result.text.clear();
    for (const RowPlan& row : chances) {
        ChartLine line{.when = row.when, .result = {{StyledSpan{row.chance, true}}}};
        const bool namesCase = namesItsCase(row);
        if (namesCase && !row.isConditional && !row.when.isOwn)
            line.when.text = plainWords(withoutStyle(row.branch.result.text));
        else if (!namesCase && success.branch.result.isEmpty() && !row.branch.result.isEmpty())
            success.branch.result = row.branch.result;
        addLines(box, row, {line});
    }

    const ChartExit yes = answerTo({&success, 1});
    const ChartExit no = first.otherwise
                             ? exitThrough({.ways = *first.otherwise}, m_step.place(), BoxPart::Failure)
                             : answerTo(rows.last(1));
    QList<ChartExit> exits{labelled(yes, true, nullptr), labelled(no, false, nullptr)};
    if (!meansYes(heading.title, chances, last)) {
        //: On the arrow from a list of percentages, when the dice are at or under one.
        exits.first().label.text = plainWords(Tr::tr("Made"));
        //: On the other arrow.
        exits.last().label.text = plainWords(Tr::tr("Failed"));
    }
    m_boxes[box].exits = exits;
    return box;
}

QList<ChartLine> StepDrawing::linesOf(const RowPlan& row, const QList<Way>& ways, bool mustSayEnd)
{
    QList<ChartLine> lines{{.when = row.when,
                            .result = withCitations(m_printed, row.branch.result, row.branch.calls),
                            .cells = row.cells}};
    if (!row.row)
        lines.first().when.text = plainWords(Tr::tr("Otherwise"));
    if (!row.chance.isEmpty())
        addPhrase(lines.first().when.text, QStringLiteral(", "), plainWords(row.chance));

    // Words that have their own place to be stored need their own line.
    const auto say = [&lines](const ChartWords& words, bool needsLine) {
        ChartWords& result = lines.last().result;
        if (!needsLine && alreadySays(result.text, words.text))
            return;
        if (result.isEmpty() && !needsLine && words.isOwn)
            result = words;
        else if (needsLine || ((result.isOwn || words.isOwn) && !result.isEmpty()))
            lines << ChartLine{.result = words, .continues = true};
        else
            addSentence(result, words);
    };
    //: In a loop: nothing more is done in this pass, and the next one begins.
    const QString stop = m_step.loop ? Tr::tr("end this pass") : Tr::tr("stop here");
    if (row.then == RowPlan::Then::ReadOn)
        say({{StyledSpan{Tr::tr("Read on"), true}}}, false);
    else if (row.then == RowPlan::Then::RollAgain)
        say({{StyledSpan{Tr::tr("Roll again"), true}}}, false);
    else if (mustSayEnd && !row.branch.endsGame)
        say({{StyledSpan{capitalised(stop), true}}}, false);
    for (const Way& way : ways) {
        say(way.words, &way != &ways.first());
        lines.last().exits = m_boxes.exitsTo(way.to);
    }
    if (row.otherwise) {
        for (Way way : row.otherwise->isEmpty() ? QList<Way>{Way()} : *row.otherwise) {
            //: When the percentage of a line fails.
            StyledText failure = plainWords(Tr::tr("if the roll fails"));
            if (way.to.isEmpty())
                addPhrase(failure, QStringLiteral(", "), plainWords(stop));
            addPhrase(failure, QStringLiteral(", "), way.words.text);
            way.words.text = failure;
            say(way.words, true);
            lines.last().exits = m_boxes.exitsTo(way.to);
        }
    }
    return lines;
}

/// Says nothing twice on a line, and leaves none that might seem to pass to the one below.
void StepDrawing::tidy(ChartLine& line, const RowPlan& row, RowSpan rows) const
{
    if (row.hasOnlyLabel() && row.branch.calls.isEmpty() && !line.when.isEmpty()) {
        const QString said = withoutStyle(line.result.text);
        const bool onlyAnswers =
            m_step.kind() == kindOf<CheckRule> && !line.exits.isEmpty() && answerIn(said).has_value();
        if (onlyAnswers || wordsIn(said) == wordsIn(withoutStyle(line.when.text)))
            line.result.text.clear();
    }

    const auto isOnlyTest = [](const RowPlan& each) { return each.row && each.alwaysHolds(); };
    if (m_step.kind() == kindOf<PickRule> && rows.size() == 2 && std::ranges::all_of(rows, isOnlyTest) &&
        rows.front().isFallback() != rows.back().isFallback() && !line.when.isOwn)
        line.when.text = plainWords(row.isFallback() ? Tr::tr("If none") : Tr::tr("If any"));

    const bool isIdle =
        !row.row || (row.row->effects.isEmpty() && row.row->value.isEmpty() && row.row->text.isEmpty() &&
                     (row.row->label.isEmpty() || row.isFallback()));
    if (isIdle && line.exits.isEmpty() && row.branch.leadsStraightOn() && m_step.words.shared.isEmpty() &&
        m_step.kind() != kindOf<ChooseRule> && !line.when.isEmpty() && !line.when.isOwn)
        fillIfEmpty(line.result, Tr::tr("Nothing"));
}

void StepDrawing::addLines(int box, const RowPlan& row, QList<ChartLine> lines)
{
    QList<ChartLine>& all = m_boxes[box].lines;
    if (row.row && !m_step.fusedWith) {
        if (!m_hasOwnLetters)
            m_hasOwnLetters = m_step.kind() == kindOf<CheckRule> && hasOwnLetters(*m_step.step);
        const bool isRepeated = std::exchange(m_lastLetter, row.row->letter) == row.row->letter;
        if (m_entered.contains(row.row->id) || (*m_hasOwnLetters && !isRepeated))
            lines.first().marker =
                row.row->letter.isEmpty() ? letterAt(row.row - m_step.step->rows.data()) : row.row->letter;
        m_boxes.setEntry({m_step.step->id, row.row->id}, box, static_cast<int>(all.size()));
    }
    all += lines;
}

} // namespace clockmaker::print
