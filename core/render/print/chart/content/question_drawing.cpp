#include "core/base/tr.h"
#include "core/render/print/chart/content/answers.h"
#include "core/render/print/chart/content/joined_words.h"
#include "core/render/print/chart/content/step_drawing.h"

namespace clockmaker::print {
namespace {

constexpr qsizetype mostWordsOnArrow = 2;

bool fitsOnArrow(const ChartWords& words)
{
    return wordsIn(withoutStyle(words.text)).size() <= mostWordsOnArrow;
}

StyledText asQuestion(StyledText text)
{
    for (StyledSpan& span : text)
        span.isBold = false;
    if (!text.isEmpty() && !text.last().text.endsWith(u'?'))
        text = plainWords(Tr::tr("%1?").arg(withoutStyle(text)));
    return withCapital(text);
}

/// Whether the words for a row's condition say more than an arrow's label would.
bool statesCondition(const RowPlan& row)
{
    return !row.when.isEmpty() && !answerIn(withoutStyle(row.when.text)).has_value();
}

/// By its own words, by those of the only other row, or else as its condition implies.
std::optional<bool> answerOfFirst(RowSpan rows, std::optional<bool> implied)
{
    if (const std::optional<bool> own = answerOf(rows.front()))
        return own;
    if (rows.size() != 2)
        return implied;
    if (const std::optional<bool> other = answerOf(rows[1]))
        return !*other;
    return implied;
}

} // namespace

struct StepDrawing::Question {
    BoxHeading heading;
    RowSpan first;
    RowSpan second; ///< Empty if that way is the failure of the first row's chance.
    bool isFirstYes = true;
    ChartWords gloss{}; ///< What decides the answer, if the title does not say.
};

int StepDrawing::drawRows(RowSpan rows, const BoxHeading& heading)
{
    std::optional<Question> question = questionOf(rows, heading);
    if (!question)
        return drawTable(rows, heading);

    addPreface(question->heading);
    if (BoxHeading& asked = question->heading; !asked.title.isOwn && !asked.lead.isOwn &&
                                               withoutStyle(asked.lead.text).endsWith(u'?') &&
                                               alreadySays(asked.lead.text, asked.title.text))
        asked.title.text = std::exchange(asked.lead.text, {});
    if (question->heading.lead.isEmpty() && !question->gloss.isEmpty())
        question->heading.lead = question->gloss;
    else
        addSentence(question->heading.lead, question->gloss);
    const int box = add(ChartBox::Shape::Question, question->heading);
    const auto soleRow = [](RowSpan way) { return way.size() == 1 ? &way.front() : nullptr; };
    const RowPlan& first = question->first.front();
    QList<ChartExit> exits{
        labelled(answerTo(question->first), question->isFirstYes, soleRow(question->first))};
    const ChartExit other =
        question->second.empty()
            ? exitThrough({.ways = first.otherwise.value_or(QList<Way>())}, first.place, BoxPart::Failure)
            : answerTo(question->second);
    exits.insert(question->isFirstYes ? 1 : 0,
                 labelled(other, !question->isFirstYes, soleRow(question->second)));
    m_boxes[box].exits = exits;
    return box;
}

std::optional<StepDrawing::Question> StepDrawing::questionOf(RowSpan rows, const BoxHeading& heading) const
{
    const RowPlan& first = rows.front();
    if (m_step.fusedWith || !m_step.words.items.isEmpty() || isEntered(rows) ||
        first.then != RowPlan::Then::Leave)
        return {};
    const bool isAsked = isYesNoQuestion(heading.title.text);
    if (m_step.kind() == kindOf<ChooseRule>) {
        if (!isAsked || rows.size() != 2 || !std::ranges::all_of(rows, &RowPlan::alwaysHolds))
            return {};
        const std::optional<bool> answer = answerOf(first);
        const std::optional<bool> other = answerOf(rows.back());
        if (answer == other || !heading.badge.isEmpty())
            return {};
        return Question{heading, rows.first(1), rows.last(1), answer.value_or(other == false)};
    }
    if (m_step.kind() == kindOf<PickRule> && heading.part == BoxPart::Main)
        return questionOfPick(rows, heading);
    if (m_step.kind() != kindOf<CheckRule> && m_step.kind() != kindOf<PickRule>)
        return {};

    if (first.otherwise)
        return first.isConditional ? std::nullopt : questionOfTwo(rows.first(1), heading);
    if (rows.size() < 2 || first.alwaysHolds())
        return {};
    if (rows[1].alwaysHolds())
        return questionOfTwo(rows.first(2), heading);
    // A first row that answers the title leaves the others to the opposite answer.
    const bool othersAnswer = std::ranges::any_of(
        rows.subspan(1), [](const RowPlan& row) { return !row.when.isOwn && answerOf(row).has_value(); });
    if (heading.part != BoxPart::Main || !isAsked || !answerOf(first).has_value() || othersAnswer)
        return {};
    return questionOfTwo(rows, heading);
}

std::optional<StepDrawing::Question> StepDrawing::questionOfTwo(RowSpan rows, BoxHeading heading) const
{
    const RowPlan& first = rows.front();
    const bool isAsked = isYesNoQuestion(heading.title.text);
    std::optional<bool> implied;
    std::optional<bool> answer;
    if (isAsked) {
        implied = answerByCondition(m_printed, m_step, heading.title.text, first);
        answer = answerOfFirst(rows, implied);
    }
    if (!answer && !heading.title.isOwn && affirms(first.row->label, heading.title.text))
        answer = true;

    const bool isLabel = first.when.isOwn && fitsOnArrow(first.when);
    const ChartWords condition =
        first.isConditional && statesCondition(first) && !isLabel ? first.when : ChartWords();
    ChartWords gloss;
    if (answer) {
        if (!implied && !condition.isEmpty() && !heading.lead.isOwn &&
            !alreadySays(heading.title.text, condition.text)) {
            //: %1 is a condition, under a question in a flowchart.
            const QString given = answer == true ? Tr::tr("Yes: %1") : Tr::tr("No: %1");
            gloss = {plainWords(given.arg(withoutStyle(condition.text))),
                     PaperAddress{{heading.owner}, Paper::Slot::Lead}, condition.footnote,
                     condition.footnoteAddress};
        }
    } else if (heading.title.isOwn) {
        if (!isAsked || (first.when.isOwn && !isLabel))
            return {};
    } else {
        // The title may ask something else, or the opposite, so the condition itself is asked.
        const StyledText asked = first.isConditional ? condition.text : plainWords(first.row->label);
        if ((asked.isEmpty() && first.isConditional) || first.when.isOwn)
            return {};
        heading.title.text = asQuestion(asked);
        heading.title.footnote = condition.footnote;
        heading.title.footnoteAddress = condition.footnoteAddress;
    }
    if (!first.chance.isEmpty()) {
        if (answer == false)
            return {};
        addPhrase(heading.title.text, QStringLiteral(" "), plainWords(first.chance));
    }
    return Question{heading, rows.first(1), rows.subspan(1), answer.value_or(true), gloss};
}

std::optional<StepDrawing::Question> StepDrawing::questionOfPick(RowSpan rows,
                                                                 const BoxHeading& heading) const
{
    const auto isFound = [](const RowPlan& row) { return row.row && !row.isFallback(); };
    const auto found = static_cast<std::size_t>(std::ranges::count_if(rows, isFound));
    if (found == 0 || found == rows.size() || !std::ranges::is_partitioned(rows, isFound) ||
        (!rows[found - 1].alwaysHolds() && !rows.back().row))
        return {};
    // Without the designer's word for it, the title might be asking whether none is found.
    const std::optional<bool> answer = found == 1 ? answerOf(rows.front()) : std::nullopt;
    if (!isYesNoQuestion(heading.title.text) || !(answer.has_value() || heading.title.isOwn))
        return {};
    return Question{heading, rows.first(found), rows.subspan(found), answer.value_or(true)};
}

ChartExit StepDrawing::answerTo(RowSpan rows)
{
    const RowPlan& first = rows.front();
    if (rows.size() > 1) {
        const int box = m_boxes.size();
        drawRows(rows, headingOfRest(first));
        return {box};
    }
    Branch branch = first.branch;
    if (const QList<Target> next = branch.targets(); first.hasOnlyLabel() && next.size() == 1) {
        const PrintedStep* target = m_printed.description(*m_step.flow, next.first().step);
        const bool namesNext =
            target && (alreadySays(plainWords(target->title), branch.result.text) ||
                       alreadySays(plainWords(target->source.text.text), branch.result.text));
        if (namesNext || answerIn(first.row->label).has_value() ||
            affirms(first.row->label, m_step.words.title.text))
            branch.result.text.clear();
    }
    // What rows share comes from their effects, and it may be shared only by those that have some.
    const auto acts = [](const RowPlan& row) {
        return row.row && (!row.row->effects.isEmpty() || !row.row->value.isEmpty());
    };
    if (first.row && (acts(first) || std::ranges::none_of(m_step.rows, acts)))
        addSentence(branch.result, m_step.words.shared);
    return exitThrough(branch, first.place, first.row ? BoxPart::Main : BoxPart::NoRow);
}

ChartExit StepDrawing::labelled(ChartExit exit, bool isYes, const RowPlan* row) const
{
    exit.sense = isYes ? ChartExit::Sense::Yes : ChartExit::Sense::No;
    exit.label = {plainWords(isYes ? Tr::tr("Yes") : Tr::tr("No"))};
    if (row && row->row) {
        if (row->when.isOwn && !row->when.isEmpty() && fitsOnArrow(row->when))
            exit.label = {.text = row->when.text, .isOwn = true};
        exit.label.address = PaperAddress{{row->place}, Paper::Slot::When};
    }
    return exit;
}

} // namespace clockmaker::print
