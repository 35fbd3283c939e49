#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/edits/new_parts.h"
#include "core/formats/import/tables/cell_values.h"
#include "core/formats/import/tables/table_shapes.h"
#include "core/formats/import/text/prose.h"
#include "core/model/naming.h"

namespace clockmaker::importing {
namespace {

/// One typo or fraction turns a whole numeric column into text, so the user is told why.
void reportStrayText(const ImportedTable& table, qsizetype column, Draft& draft)
{
    static const QRegularExpression fraction = anyCase(R"(^[-+]?\d*[.,]\d+(?:e[-+]?\d+)?$)");
    const auto isStray = [column](const GridLine& row) {
        return !row.cells[column].isEmpty() && !wholeNumberIn(row.cells[column]);
    };
    const auto stray = std::ranges::find_if(table.rows, isStray);
    if (stray != table.rows.end() && (std::ranges::count_if(table.rows, isStray) * 2 < table.rows.size() ||
                                      stray->cells[column].contains(fraction)))
        draft.remark(Remark::Kind::Kept, stray->line,
                     Tr::tr("“%1” is not a whole number, so the column “%2” holds text.")
                         .arg(shortened(stray->cells[column]), table.header[column]),
                     stray->cells[column]);
}

qsizetype nameColumnOf(const ImportedTable& table)
{
    const auto named = std::ranges::find_if(table.header, [](const QString& heading) {
        return heading.compare("name", Qt::CaseInsensitive) == 0;
    });
    if (named != table.header.end())
        return named - table.header.begin();
    // A first column that repeats gives the army, and the next the unit.
    const auto repeats = [&table](qsizetype column) { return table.column(column).removeDuplicates() > 0; };
    const bool secondNames = table.width() > 1 && repeats(0) && !repeats(1) &&
                             std::ranges::none_of(table.column(1), [](const QString& cell) {
                                 return cell.isEmpty() || !cell.front().isLetter();
                             });
    return secondNames ? 1 : 0;
}

QList<Record> namedRecords(const ImportedTable& table, qsizetype nameColumn, Draft& draft)
{
    QList<Record> records;
    UniqueNames names(u' ');
    for (const GridLine& row : table.rows) {
        const QString written = row.cells[nameColumn].simplified();
        const QString name = names.take(written.isEmpty() ? Tr::tr("Unnamed") : written);
        if (name != written)
            draft.remark(Remark::Kind::Kept, row.line,
                         Tr::tr("Each record needs a name of its own, so this one is called “%1”.").arg(name),
                         written);

        records << Record{.id = draft.design().newId<ItemId>(), .name = name};
    }
    return records;
}

} // namespace

void addRoster(const ImportedTable& table, Draft& draft)
{
    const qsizetype nameColumn = nameColumnOf(table);
    Sheet sheet{draft.newItem(table.title.isEmpty() ? draft.sourceTitle() : table.title)};
    sheet.note = table.note;
    if (const QString& heading = table.header[nameColumn];
        !heading.isEmpty() && heading.compare("name", Qt::CaseInsensitive) != 0)
        sheet.note =
            (sheet.note + u'\n' + Tr::tr("The names are from the column “%1”.").arg(heading)).trimmed();
    sheet.records = namedRecords(table, nameColumn, draft);

    UniqueNames names(u'_', {"name", "first", "second", "turn", "outcome", "it"});
    for (qsizetype index = 0; index < table.width(); ++index) {
        if (index == nameColumn)
            continue;
        const QString title = table.header[index].isEmpty() ? Tr::tr("Column %1").arg(index + 1)
                                                            : table.header[index].simplified();
        Variable column{{.id = draft.design().newId<ItemId>(), .name = names.take(nameFromWords(title))}};
        if (displayName(column) != title)
            column.title = title;

        QStringList cells = table.column(index);
        column.type.kind = settleType(cells);
        if (column.type.kind == ValueType::Kind::Text)
            reportStrayText(table, index, draft);
        for (qsizetype row = 0; row < cells.size(); ++row) {
            if (!cells[row].isEmpty())
                sheet.records[row].cells << Cell{{column.name}, {cells[row]}};
        }
        sheet.columns << column;
    }
    draft.design().sheets << sheet;
}

} // namespace clockmaker::importing
