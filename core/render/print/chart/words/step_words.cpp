#include "core/render/print/chart/words/step_words.h"

namespace clockmaker::print {
namespace {

StyledText plainSpan(const QString& words)
{
    return words.isEmpty() ? StyledText() : StyledText{{words}};
}

} // namespace

struct ChartWording::Context {
    const PrintedDesign& printed;
    const Flow& flow;
    Wording words;
};

ChartWording::ChartWording(const PrintedDesign& printedDesign, const Flow& flow)
    : m_context(std::make_shared<Context>(Context{printedDesign, flow, printedDesign.words().inFlow(flow)}))
{}

ChartWording ChartWording::calledBy(const Step& /*step*/, const RunFlow& /*call*/, const Flow& callee) const
{
    return {m_context->printed, callee};
}

const Flow& ChartWording::flow() const
{
    return m_context->flow;
}

StepWords ChartWording::wordsOf(const Step& step) const
{
    const PrintedStep& described = m_context->printed.description(flow(), step);
    StepWords words;
    words.title.text = plainSpan(described.heading);
    words.badge.text = plainSpan(described.badge);
    words.lead.text = plainSpan(described.text.words);
    words.columns = described.rule.grid.columns;
    for (qsizetype i = 0; i < step.rows.size(); ++i) {
        const RowDescription& row = described.rows[i];
        RowWords said{.row = &step.rows[i]};
        said.when.text = plainSpan(described.onlyRow() ? QString() : row.test);
        said.result.text = plainSpan(row.text.words);
        said.cells = words.columns.isEmpty() ? QStringList() : row.faces;
        words.rows << said;
    }
    return words;
}

std::optional<bool> ChartWording::settled(const Step& step, const Expression& condition) const
{
    return m_context->printed.settled(condition, m_context->words.inRowsOf(step).scope());
}

ChartWords ChartWording::conditionOf(const Step& step, const Jump& jump) const
{
    return {plainSpan(m_context->words.inRowsOf(step).condition(jump.when))};
}

StyledText ChartWording::waitOf(const Step& step, const Wait& wait) const
{
    return plainSpan(capitalised(m_context->words.inRowsOf(step).shortWait(wait)));
}

QString ChartWording::termsOf(const Step& step, const Effect& call) const
{
    return m_context->words.inRowsOf(step).condition(call.when);
}

bool ChartWording::isSilent(const Step& /*step*/) const
{
    return false;
}

ChartWords wordsFor(const PrintedDesign& /*printedDesign*/, const Paper& paper, const PaperAddress& address,
                    StyledText generated)
{
    const std::optional<Text>& own = paper.words(address.slot);
    return {.text = own ? fromBoldMarkup(own->text) : std::move(generated),
            .address = address,
            .isOwn = own.has_value()};
}

QString briefCondition(const PrintedDesign& printedDesign, const Expression& condition)
{
    return printedDesign.words().expression(condition);
}

QString briefText(const PrintedDesign& printedDesign, const Text& text)
{
    return printedDesign.words().text(text);
}

} // namespace clockmaker::print
