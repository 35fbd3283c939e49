#include "core/base/markdown_escape.h"
#include "core/base/tr.h"
#include "core/formats/export/contents.h"
#include "core/model/hidden_values.h"
#include "core/model/lookup.h"
#include "core/wording/standing_rules.h"

namespace clockmaker::exporting {
namespace {

QString markdownLine(const QString& words)
{
    return escapedForMarkdown(words.simplified());
}

QString markdownParagraphs(const QString& words)
{
    return escapedForMarkdown(words).replace(u'\n', "\n\n");
}

QString markdownTable(const Cells& lines)
{
    QStringList rows;
    for (QStringList cells : lines) {
        for (QString& cell : cells)
            cell = escapedForMarkdown(cell).replace(u'\n', "<br>");
        rows << "| " + cells.join(" | ") + " |";
    }
    rows.insert(1, u'|' + QString("---|").repeated(lines.first().size()));
    return rows.join(u'\n');
}

QStringList markdownStep(const Contents& contents, const StepDescription& step)
{
    QString heading = "### " + markdownLine(step.label);
    if (!step.title.isEmpty())
        heading +=
            (!step.label.isEmpty() && step.label.front().isDigit() ? ". " : ": ") + markdownLine(step.title);
    QStringList blocks{heading};
    for (const Phrases& paragraph : leadOf(step, contents.options))
        blocks << markdownParagraphs(plainText(paragraph));
    if (step.rule.selection == RuleDescription::Selection::ByFaces)
        return blocks << markdownTable(cellsOfTable(contents, step));
    QStringList rows;
    for (const RowDescription& row : step.rows)
        rows << (step.onlyRow() ? QString() : "- " + markdownLine(row.letter) + ". ") +
                    markdownLine(plainText(rowPhrases(row, contents.options)));
    return blocks << rows.join(u'\n') << markdownLine(plainText(noRowPhrases(step)));
}

/// The rules that hold at every step.
QStringList markdownStandingRules(const Contents& contents)
{
    QStringList blocks;
    const Wording words(contents.design);
    QStringList triggers;
    for (const Trigger& trigger : contents.design.triggers)
        triggers << "- " + markdownLine(asSentence(words.trigger(trigger)));
    if (!triggers.isEmpty())
        blocks << "## " + markdownLine(triggersHeading()) << markdownLine(triggersRule())
               << triggers.join(u'\n');
    const QStringList pending = contents.pendingRules();
    if (!pending.isEmpty())
        blocks << "## " + markdownLine(Tr::tr("Pending changes"));
    for (const QString& paragraph : pending)
        blocks << markdownLine(paragraph);
    return blocks;
}

} // namespace

QString writeMarkdown(const Contents& contents)
{
    const Design& design = contents.design;
    QStringList blocks{"# " + markdownLine(design.title), escapedForMarkdown(design.summary),
                       escapedForMarkdown(design.credit), markdownParagraphs(design.note)};
    if (contents.includesSheets() && hasHiddenColumns(design))
        blocks.insert(1, markdownLine(hiddenValuesNotice()));
    for (const auto& [flow, steps] : contents.flows) {
        if (contents.flows.size() > 1)
            blocks << "## " + markdownLine(displayName(*flow));
        blocks << markdownParagraphs(flow->note);
        if (const int start = indexOfId(steps, flow->start); start > 0)
            blocks << Tr::tr("Start at %1.").arg(markdownLine(steps[start].label));
        for (const StepDescription& step : steps)
            blocks << markdownStep(contents, withoutRepeatedExits(step));
    }
    blocks += markdownStandingRules(contents);
    for (const auto& [title, lines] : cellsOfSheets(contents, facesLabel))
        blocks << "## " + markdownLine(title) << markdownTable(lines);
    blocks.removeAll(QString());
    return blocks.join("\n\n") + u'\n';
}

} // namespace clockmaker::exporting
