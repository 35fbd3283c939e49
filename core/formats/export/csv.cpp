#include "core/formats/export/csv_cell.h"
#include "core/formats/export/phrases.h"
#include "core/formats/export/writers.h"
#include "core/model/hidden_values.h"
#include "core/steps/roll.h"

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

QString csvBlock(const QString& title, const QList<QStringList>& lines)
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

QString writeCsv(const Design& design, const QList<Flow>& flows)
{
    QStringList blocks;
    if (includesSheets(design, flows) && hasHiddenColumns(design))
        blocks << csvBlock(hiddenValuesNotice(), {});
    for (const Flow& flow : flows) {
        const Phrases phrases(design, flow);
        for (const Step& step : flow.steps) {
            const QString title = flow.steps.size() == 1
                                      ? displayName(flow)
                                      : displayName(flow) + u' ' + step.label + u' ' + step.title;
            if (step.kind() == StepKind::Roll)
                blocks << csvBlock(title.simplified(), cellsOfRoll(phrases, step, facesForSpreadsheet));
        }
    }
    if (includesSheets(design, flows)) {
        for (const auto& [title, lines] : cellsOfSheets(design))
            blocks << csvBlock(title, lines);
    }
    // Without the mark, Excel reads UTF-8 as its own code page.
    return QChar(QChar::ByteOrderMark) + blocks.join("\r\n");
}

} // namespace clockmaker::exporting
