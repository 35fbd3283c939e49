#include "core/formats/export/contents.h"
#include "core/formats/export/csv_cell.h"
#include "core/model/hidden_values.h"

#include <QRegularExpression>

namespace clockmaker::exporting {
namespace {

/// A spreadsheet would turn "1-3" into a date, and "1,3" into a fraction.
QString facesForSpreadsheet(const Faces& faces)
{
    static const QRegularExpression dash(R"((?<=\d) ?[-–] ?(?=\d))");
    static const QRegularExpression comma(", ?");
    return faces.text.simplified().replace(dash, " to ").replace(comma, ", ");
}

QString csvBlock(const QString& title, const Cells& lines)
{
    static const QRegularExpression number(R"(\A-?\d+\z)");
    QString block = csvTextCell(title) + "\r\n";
    for (QStringList cells : lines) {
        for (QString& cell : cells)
            cell = cell.contains(number) ? cell : csvTextCell(cell);
        block += cells.join(u',') + "\r\n";
    }
    return block;
}

} // namespace

QString writeCsv(const Contents& contents)
{
    QStringList blocks;
    if (contents.includesSheets() && hasHiddenColumns(contents.design))
        blocks << csvBlock(hiddenValuesNotice(), {});
    for (const auto& [flow, steps] : contents.flows) {
        for (const StepDescription& step : steps) {
            if (step.rule.selection != RuleDescription::Selection::ByFaces)
                continue;
            const QString title =
                displayName(*flow) + (steps.size() == 1 ? QString() : u' ' + step.label + u' ' + step.title);
            blocks << csvBlock(title.simplified(),
                               cellsOfTable(contents, withoutRepeatedExits(step), facesForSpreadsheet));
        }
    }
    for (const auto& [title, lines] : cellsOfSheets(contents, facesForSpreadsheet))
        blocks << csvBlock(title, lines);
    // Without the byte order mark, Excel reads UTF-8 as its own code page.
    return QChar(QChar::ByteOrderMark) + blocks.join("\r\n");
}

} // namespace clockmaker::exporting
