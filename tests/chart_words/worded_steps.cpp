#include "tests/chart_words/worded_steps.h"

namespace clockmaker::testing {

QString shown(const print::ChartWords& words)
{
    return toBoldMarkup(words.text) +
           (words.footnote.isEmpty() ? QString() : QString(" <" + toBoldMarkup(words.footnote) + u'>'));
}

QStringList linesOf(const print::StepWords& step)
{
    QStringList lines;
    const auto add = [&lines](QStringList parts) {
        parts.removeAll(QString());
        if (!parts.isEmpty())
            lines << parts.join(" | ");
    };
    add({shown(step.title), shown(step.badge)});
    add({shown(step.lead)});
    for (const print::ItemWords& item : step.items)
        add({shown(item.when), shown(item.result)});
    add(step.columns);
    for (const print::RowWords& row : step.rows)
        add(QStringList{shown(row.when), row.chance} + row.cells +
            QStringList{shown(row.result), shown(row.next)});
    add({shown(step.shared)});
    return lines;
}

QStringList linesOf(const Design& design, const QString& step, const PrintSettings& settings)
{
    const print::PrintedDesign printed(design, settings);
    const Flow& flow = printed.design().flows.first();
    const auto found = std::ranges::find(flow.steps, step, &Step::label);
    return found == flow.steps.end() ? QStringList()
                                     : linesOf(print::ChartWording(printed, flow).wordsOf(*found));
}

} // namespace clockmaker::testing
