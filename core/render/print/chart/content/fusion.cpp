#include "core/render/print/chart/content/fusion.h"

#include "core/render/print/chart/content/joined_words.h"
#include "core/render/print/chart/content/row_logic.h"

namespace clockmaker::print {
namespace {

bool mayFuse(const PrintedDesign& printedDesign, const StepPlan& plan)
{
    if (plan.step->kind() != kindOf<CheckRule> || plan.calls.size() != 1 || plan.rows.size() < 2)
        return false;
    const FlowCall& call = plan.calls.first();
    return call.isOnce && !call.run->alongside && call.flow != plan.flow && call.flow->steps.size() == 1 &&
           !call.flow->steps.first().paper->isLeftOut &&
           std::ranges::none_of(plan.rows, [&printedDesign](const RowPlan& row) {
               return !row.chance.isEmpty() || row.then != RowPlan::Then::Leave ||
                      printedDesign.isJumpedTo(row.place.row);
           });
}

/// The row that the step obeys once its callee has obeyed `given`. Null if that depends on anything else.
const RowPlan* rowAfter(const PrintedDesign& printedDesign, const StepPlan& plan, const RowPlan& given)
{
    const QString outcome =
        given.row && !given.row->outcomes.isEmpty() ? given.row->outcomes.last() : QString();
    for (const RowPlan& row : plan.rows) {
        const std::optional<bool> holds = row.row ? holdsAfter(printedDesign, *row.row, outcome) : true;
        if (!holds)
            return nullptr;
        if (*holds)
            return &row;
    }
    return nullptr;
}

/// The designer's words for either half stand for the whole.
ChartWords fusedWords(ChartWords first, const ChartWords& second)
{
    if (first.isOwn != second.isOwn)
        return first.isOwn ? first : second;
    StyledText rest = second.text;
    if (rest.size() > 1 && rest.first().isBold && alreadySays(first.text, {rest.first()})) {
        rest.removeFirst();
        QString& opening = rest.first().text;
        while (!opening.isEmpty() &&
               (opening.front().isSpace() || QStringView(u".:,").contains(opening.front())))
            opening.remove(0, 1);
    }
    addSentence(first, {rest, {}, second.footnote, second.footnoteAddress});
    return first;
}

} // namespace

void fuseWithCallee(const PrintedDesign& printedDesign, const ChartWording& wording, StepPlan& plan,
                    ToldRules& told)
{
    if (!mayFuse(printedDesign, plan))
        return;
    const FlowCall call = plan.calls.first();
    ToldRules toldOfCallee;
    StepPlan table = planOfStep(printedDesign, wording.calledBy(*plan.step, *call.run, *call.flow),
                                call.flow->steps.first(), toldOfCallee);
    if (table.isLoop() || !table.calls.isEmpty() || table.rows.size() < 2)
        return;

    for (RowPlan& row : table.rows) {
        if (!row.branch.calls.isEmpty() || !row.branch.ways.isEmpty() || row.otherwise ||
            row.then == RowPlan::Then::ReadOn)
            return;
        if (row.then == RowPlan::Then::RollAgain || row.branch.endsGame)
            continue;
        const RowPlan* after = rowAfter(printedDesign, plan, row);
        if (!after)
            return;
        const ChartWords result = fusedWords(row.branch.result, after->branch.result);
        row.branch = after->branch;
        row.branch.result = result;
    }

    StepWords& words = plan.words;
    words.lead = fusedWords(words.lead, table.words.lead);
    words.shared = fusedWords(table.words.shared, words.shared);
    if (!words.badge.isOwn)
        words.badge = table.words.badge;
    words.items = table.words.items;
    words.columns = table.words.columns;
    plan.rows = table.rows;
    plan.calls.clear();
    plan.fusedWith = table.step;
    told.add(toldOfCallee);
}

} // namespace clockmaker::print
