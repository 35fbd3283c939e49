#include "core/base/tr.h"
#include "core/formats/export/phrases.h"
#include "core/formats/export/writers.h"
#include "core/model/hidden_values.h"
#include "core/steps/roll.h"

#include <QRegularExpression>

namespace clockmaker::exporting {
namespace {

QString markdownWords(QString words)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|~&]|^[#+=-]))",
                                           QRegularExpression::MultilineOption);
    return words.replace(markup, R"(\\1)");
}

QString markdownTable(const QList<QStringList>& lines)
{
    QStringList rows;
    for (QStringList cells : lines) {
        for (QString& cell : cells)
            cell = markdownWords(cell).replace(u'\n', "<br>");
        rows << "| " + cells.join(" | ") + " |";
    }
    rows.insert(1, u'|' + QString("---|").repeated(lines.first().size()));
    return rows.join(u'\n');
}

QString markdownRow(const Phrases& phrases, const Step& step, const Row& row)
{
    const QString test = step.kind() == StepKind::Say ? QString() : phrases.wording().rowTest(step, row);
    const QString result = phrases.result(row);
    const bool saysTest = test.isEmpty() || result.startsWith("If ");
    return markdownWords(((saysTest ? QString() : capitalised(test) + ": ") + asSentence(result) + u' ' +
                          phrases.exit(step, row))
                             .simplified());
}

QStringList markdownStep(const Phrases& phrases, const Step& step)
{
    const bool isNumbered = !step.label.isEmpty() && step.label.front().isDigit();
    QStringList blocks{"### " + markdownWords((step.label +
                                               (step.title.isEmpty() ? ""
                                                : isNumbered         ? ". "
                                                                     : ": ") +
                                               step.title)
                                                  .simplified())};
    for (const QString& paragraph : phrases.opening(step))
        blocks << markdownWords(paragraph).replace(u'\n', "\n\n");
    if (step.kind() == StepKind::Roll)
        return blocks << markdownTable(cellsOfRoll(phrases, step, facesLabel));
    QStringList rows;
    for (const Row& row : step.rows)
        rows << (step.kind() == StepKind::Say ? QString() : "- " + row.letter + ". ") +
                    markdownRow(phrases, step, row);
    return blocks << rows.join(u'\n');
}

} // namespace

QString writeMarkdown(const Design& design, const QList<Flow>& flows)
{
    QStringList blocks{"# " + markdownWords(design.title.simplified()), markdownWords(design.summary),
                       markdownWords(design.credit), markdownWords(design.note).replace(u'\n', "\n\n")};
    if (includesSheets(design, flows) && hasHiddenColumns(design))
        blocks.insert(1, markdownWords(hiddenValuesNotice()));
    for (const Flow& flow : flows) {
        const Phrases phrases(design, flow);
        if (flows.size() > 1)
            blocks << "## " + markdownWords(displayName(flow).simplified());
        blocks << markdownWords(flow.note).replace(u'\n', "\n\n");
        if (const Step* start = phrases.stepOf({flow.start}); start && start != flow.steps.constData())
            blocks << Tr::tr("Start at %1.").arg(markdownWords(start->label));
        for (const Step& step : flow.steps)
            blocks << markdownStep(phrases, step);
    }
    if (includesSheets(design, flows)) {
        for (const auto& [title, lines] : cellsOfSheets(design))
            blocks << "## " + markdownWords(title.simplified()) << markdownTable(lines);
    }
    blocks.removeAll(QString());
    return blocks.join("\n\n") + u'\n';
}

} // namespace clockmaker::exporting
