#include "editor/design/data/pair_grids.h"

#include "core/base/tr.h"
#include "core/edits/cells.h"
#include "core/edits/known_values.h"
#include "core/formats/import/tables/cell_values.h"
#include "editor/design/data/cell_column.h"
#include "editor/kit/fields/grid/form_grid.h"

namespace clockmaker {
namespace {

using SharedPairFinder = std::shared_ptr<PairFinder>;

QStringList pairedNames(const Binding<Sheet>& sheet)
{
    return literalsOf(sheet.design(), {ValueType::Kind::OneOf, sheet.get().of});
}

Binding<Literal> pairCell(const Binding<Sheet>& sheet, const SharedPairFinder& pairs, const PairCell& cell)
{
    const ItemId id = sheet.scope().place.item;
    return bindDesign(sheet.document())
        .part<Literal>(
            {},
            [=](const Design& design) {
                return cellOf(pairs->find(sheet.readFrom(design), cell), cell.column);
            },
            [id, cell](Design& design, const Literal& value) { setPairCell(design, id, cell, value); });
}

GridColumn pairValueColumn(const Binding<Sheet>& sheet, const SharedPairFinder& pairs,
                           const QStringList& names, const QString& second, const Variable& column)
{
    const auto cell = [names, second, name = column.name](int row) {
        return PairCell{names.value(row), second, name};
    };
    GridColumn cells = cellColumn(second, column, [=](int row) { return pairCell(sheet, pairs, cell(row)); });
    // The binding would copy every pair for each cell.
    cells.write = [=](Design& design, int row, const QString& text) {
        setPairCell(design, sheet.scope().place.item, cell(row),
                    importing::literalIn(design, column.type, text));
    };
    return cells;
}

GridColumn pairNoteColumn(const Binding<Sheet>& sheet, const SharedPairFinder& pairs,
                          const QStringList& names, const QString& second)
{
    const auto text = [=](int row) { return pairs->find(sheet.get(), {names.value(row), second, {}}).note; };
    const auto write = [=](Design& design, int row, const QString& note) {
        setPairNote(design, sheet.scope().place.item, {names.value(row), second}, note);
    };
    const auto commit = [=](int row, const QString& note) {
        sheet.document().edit(Tr::tr("Change a note"), [&](Design& design) { write(design, row, note); });
    };
    return {.title = second, .tone = Tone::Secondary, .text = text, .commit = commit, .write = write};
}

/// `pairsWith` gives the cells of the pairs that have a certain second record.
void addPairMatrix(Form& form, const QString& title, const QStringList& names,
                   const std::function<GridColumn(const QString&)>& pairsWith)
{
    QList<GridColumn> matrix{{.width = 150,
                              .text = [names](int row) { return names.value(row); },
                              .isHeading = [](int) { return true; }}};
    for (int second = 0; second < names.size(); ++second) {
        // A record makes no pair with itself.
        GridColumn& cells = matrix.emplaceBack(pairsWith(names[second]));
        cells.isFixed = [second](int row) { return row == second; };
        cells.text = [second, text = cells.text](int row) {
            return row == second ? QStringLiteral("–") : text(row);
        };
    }
    form.heading(title);
    form.bare().add(
        title, new FormGrid(form.document(), [names] { return names.size(); }, matrix, mostRecordsInSight));
}

void addPairMatrices(Form& form, const Binding<Sheet>& sheet)
{
    const QStringList names = pairedNames(sheet);
    const QList<Variable> columns = sheet.get().columns;
    if (names.size() < 2 || columns.isEmpty()) {
        form.remark(Tr::tr("Choose a sheet with two records or more, and add a column, to "
                           "fill in its pairs here."));
        return;
    }
    const auto pairs = std::make_shared<PairFinder>();
    for (const Variable& column : columns) {
        addPairMatrix(form, displayName(column), names, [&](const QString& second) {
            return pairValueColumn(sheet, pairs, names, second, column);
        });
    }
    const QString title = Tr::tr("Notes on pairs");
    const auto hasNotes = [sheet] {
        return std::ranges::any_of(sheet.get().records,
                                   [](const Record& pair) { return !pair.note.isEmpty(); });
    };
    const auto addNotes = [=](Form& field) {
        addPairMatrix(field, title, names,
                      [&](const QString& second) { return pairNoteColumn(sheet, pairs, names, second); });
    };
    form.extras({{title, hasNotes, addNotes}});
}

} // namespace

void addPairGrids(Form& form, const Binding<Sheet>& sheet)
{
    form.section([sheet] { return columnsShape(sheet.get().columns) + pairedNames(sheet).join(u'\n'); },
                 [sheet](Form& fields) { addPairMatrices(fields, sheet); });
}

} // namespace clockmaker
