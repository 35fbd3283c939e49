#include "core/formats/export/sheet_csv.h"

#include "core/base/tr.h"
#include "core/formats/export/csv_cell.h"

namespace clockmaker::campaign {

QString sheetAsCsv(const game::Position& position, int table)
{
    const TableSymbol& sheet = position.symbols().tables[table];
    const engine::RecordTable& cells = position.state().tables[table];
    const int base = position.compiled->program.tables[table].of;
    const Type named{Type::Kind::Record, base < 0 ? table : base};

    QStringList line{csvTextCell(base < 0 ? Tr::tr("Name") : Tr::tr("First"))};
    if (base >= 0)
        line << csvTextCell(Tr::tr("Second"));
    for (const ValueSymbol& column : sheet.columns)
        line << csvTextCell(column.title);
    QString csv = line.join(u',') + "\r\n";

    for (const engine::Value record : possibleValues(position.words(), {Type::Kind::Record, table})) {
        line = QStringList{csvTextCell(
            position.display(named, base < 0 ? record : cells.cell(record, engine::RecordTable::First)))};
        if (base >= 0)
            line << csvTextCell(position.display(named, cells.cell(record, engine::RecordTable::Second)));
        for (const ValueSymbol& column : sheet.columns) {
            const engine::Value value = cells.cell(record, column.slot);
            if (value == engine::none || position.hides(column, table, record))
                line << QString();
            else if (column.type.kind == Type::Kind::Number)
                line << QString::number(value);
            else
                line << csvTextCell(position.display(column.type, value));
        }
        csv += line.join(u',') + "\r\n";
    }
    return csv;
}

} // namespace clockmaker::campaign
