#include "editor/design/data/cell_column.h"

#include "core/edits/cells.h"
#include "core/edits/known_values.h"
#include "core/formats/import/tables/cell_values.h"
#include "editor/kit/fields/forms/name_fields.h"

namespace clockmaker {

QString columnsShape(const QList<Variable>& columns)
{
    QStringList shape;
    for (const Variable& column : columns)
        shape << column.name << column.title << column.value.text << column.type.of.text
              << QString::number(static_cast<int>(column.type.kind));
    return shape.join(u'\n') + u'\n';
}

GridColumn cellColumn(const QString& title, const Variable& column,
                      const std::function<Binding<Literal>(int)>& cellAt)
{
    const auto shown = [column, cellAt](int row) {
        const Literal given = cellAt(row).get();
        return given.isEmpty() ? column.value : given;
    };
    GridColumn cells{.title = title};
    cells.text = [=](int row) { return literalLabel(cellAt(row).design(), column.type, shown(row)); };
    cells.isQuiet = [cellAt](int row) { return cellAt(row).get().isEmpty(); };
    cells.trouble = [=](int row) {
        return faultInLiteral(cellAt(row).design(), column.type, cellAt(row).get());
    };
    cells.write = [=](Design& design, int row, const QString& text) {
        cellAt(row).writeTo(design, importing::literalIn(design, column.type, text));
    };
    if (column.type.kind == ValueType::Kind::YesNo)
        cells.isTicked = [shown](int row) { return importing::yesOrNoIn(shown(row).text) == "yes"; };
    else if (isPicked(column.type))
        cells.options = [=](int row) { return literalOptions(cellAt(row).called(title), column.type); };
    else
        cells.commit = [=](int row, const QString& text) { cellAt(row).called(title).set({text}); };
    return cells;
}

} // namespace clockmaker
