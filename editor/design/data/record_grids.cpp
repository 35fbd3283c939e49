#include "editor/design/data/record_grids.h"

#include "core/base/tr.h"
#include "core/edits/cells.h"
#include "core/model/naming.h"
#include "editor/kit/fields/field_remark.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/forms/renaming.h"
#include "editor/kit/fields/grid/form_grid.h"
#include "editor/kit/fields/list_form.h"
#include "editor/kit/widgets/section_heading.h"

namespace clockmaker {
namespace {

constexpr int mostRecordsInSight = 16;

/// Differs whenever the grid's columns must.
QString columnsShape(const QList<Variable>& columns)
{
    QStringList shape;
    for (const Variable& column : columns)
        shape << column.name << column.title << column.value.text << column.type.of.text
              << QString::number(static_cast<int>(column.type.kind));
    return shape.join(u'\n') + u'\n';
}

/// Cells of one type, each of which shows the column's default until it is given a value.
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
    if (isPicked(column.type))
        cells.options = [=](int row) { return literalOptions(cellAt(row).called(title), column.type); };
    else
        cells.commit = [=](int row, const QString& text) { cellAt(row).called(title).set({text}); };
    return cells;
}

GridColumn recordNameColumn(const Binding<QList<Record>>& records)
{
    const auto rename = [records](int row, const QString& name) {
        if (const Failure failure = renameIn(records.document(), {.item = records.get().value(row).id}, name))
            records.document().tell(failure->message);
    };
    return {.title = Tr::tr("Name"),
            .width = 150,
            .role = TextRole::Strong,
            .text = [records](int row) { return records.get().value(row).name; },
            .commit = rename};
}

GridColumn copiesColumn(const Binding<QList<Record>>& cards)
{
    const auto copies = [cards](int row) { return cards.at(row)[&Record::copies].called(Tr::tr("Copies")); };
    return {.title = Tr::tr("Copies"),
            .text = [copies](int row) { return copies(row).get().isEmpty() ? "1" : copies(row).get().text; },
            .commit = [copies](int row, const QString& text) { copies(row).set({text}); },
            .trouble = [copies](int row) { return troubleWith(copies(row)); }};
}

QList<GridColumn> recordColumns(const Binding<QList<Record>>& records, const QList<Variable>& columns,
                                RecordKind kind)
{
    QList<GridColumn> all{recordNameColumn(records)};
    if (kind == RecordKind::Card)
        all << copiesColumn(records);
    for (const Variable& column : columns) {
        all << cellColumn(displayName(column), column, [records, name = column.name](int row) {
            return records.at(row).part<Literal>(
                name, [name](const Record& record) { return cellOf(record, name); },
                [name](Record& record, const Literal& value) { setCell(record, name, value); });
        });
    }
    const auto note = [records](int row) { return records.at(row)[&Record::note].called(Tr::tr("Note")); };
    return all << GridColumn{.title = Tr::tr("Note"),
                             .tone = Tone::Secondary,
                             .text = [note](int row) { return note(row).get(); },
                             .type = [note](int row, const QString& text) { note(row).type(text); }};
}

void insertRecord(const Binding<QList<Record>>& records, const QString& description, Record record,
                  qsizetype index)
{
    records.edit(description, [&](Design& design, QList<Record>& list) {
        QStringList taken;
        for (const Record& other : std::as_const(list))
            taken << other.name;
        record.id = design.newId<ItemId>();
        record.name = uniqueName(record.name, taken, u' ');
        list.insert(index, record);
    });
}

QList<FormCommand> recordCommands(const Binding<QList<Record>>& records, int row)
{
    const Record record = records.get().value(row);
    const auto duplicate = [=](QWidget*) { insertRecord(records, Tr::tr("Duplicate"), record, row + 1); };
    const auto remove = [=](QWidget* anchor) {
        removeAndTell(records.document(), {.item = record.id}, record.name,
                      [&] { removal(records, row, Tr::tr("Remove")).run(anchor); });
    };
    return movingCommands(row, records.get().size(), moveWithin(records))
           << FormCommand{Tr::tr("Duplicate"), duplicate, "copy"}
           << FormCommand{Tr::tr("Remove “%1”").arg(record.name), remove, "delete"};
}

QStringList pairedNames(const Binding<Sheet>& sheet)
{
    return literalsOf(sheet.design(), {ValueType::Kind::OneOf, sheet.get().of});
}

Binding<Literal> pairCell(const Binding<Sheet>& sheet, const PairCell& cell)
{
    const ItemId id = sheet.scope().place.item;
    return bindDesign(sheet.document())
        .part<Literal>(
            {}, [sheet, cell](const Design& design) { return pairCellOf(sheet.readFrom(design), cell); },
            [id, cell](Design& design, const Literal& value) { setPairCell(design, id, cell, value); });
}

GridColumn pairNoteColumn(const Binding<Sheet>& sheet, const QStringList& names, const QString& second)
{
    const auto text = [=](int row) { return pairNoteOf(sheet.get(), {names.value(row), second}); };
    const auto commit = [=](int row, const QString& note) {
        sheet.document().edit(Tr::tr("Change a note"), [&](Design& design) {
            setPairNote(design, sheet.scope().place.item, {names.value(row), second}, note);
        });
    };
    return {.title = second, .tone = Tone::Secondary, .text = text, .commit = commit};
}

/// `pairsWith` gives the cells of the pairs that have a certain second record.
void addPairMatrix(Form& form, const QString& title, const QStringList& names,
                   const std::function<GridColumn(const QString&)>& pairsWith)
{
    QList<GridColumn> matrix{
        {.width = 150, .role = TextRole::Strong, .text = [names](int row) { return names.value(row); }}};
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
    for (const Variable& column : columns) {
        addPairMatrix(form, displayName(column), names, [&](const QString& second) {
            return cellColumn(second, column, [sheet, names, second, name = column.name](int row) {
                return pairCell(sheet, {names.value(row), second, name});
            });
        });
    }
    const QString title = Tr::tr("Notes on pairs");
    const auto hasNotes = [sheet] {
        return std::ranges::any_of(sheet.get().records,
                                   [](const Record& pair) { return !pair.note.isEmpty(); });
    };
    const auto addNotes = [=](Form& field) {
        addPairMatrix(field, title, names,
                      [&](const QString& second) { return pairNoteColumn(sheet, names, second); });
    };
    form.extras({{title, hasNotes, addNotes}});
}

} // namespace

void addRecordGrid(Form& form, const Binding<QList<Record>>& records, const Binding<QList<Variable>>& columns,
                   RecordKind kind)
{
    form.section(
        [columns] { return columnsShape(columns.get()); },
        [=](Form& fields) {
            const bool isDeck = kind == RecordKind::Card;
            const QString title = isDeck ? Tr::tr("Cards") : Tr::tr("Records");
            const QString adding = isDeck ? Tr::tr("Add a card") : Tr::tr("Add a record");
            auto* grid = new FormGrid(
                fields.document(), [records] { return records.get().size(); },
                recordColumns(records, columns.get(), kind), mostRecordsInSight);
            grid->setAccessibleName(title);
            grid->setRowCommands([records](int row) { return recordCommands(records, row); });
            const auto add = [=](QWidget*) {
                const qsizetype count = records.get().size();
                insertRecord(records, adding,
                             {.name = (isDeck ? Tr::tr("Card %1") : Tr::tr("Record %1")).arg(count + 1)},
                             count);
                grid->editCell(static_cast<int>(count), 0);
            };
            grid->setRowAddition({adding, add});
            const auto more = [=](QWidget* anchor) {
                if (grid->currentIndex().isValid())
                    showCommands(anchor, recordCommands(records, grid->currentIndex().row()));
                else
                    records.document().tell(Tr::tr("Click a row first."));
            };
            fields.heading(title, {{adding, add}})
                ->addControl(commandButton({Tr::tr("More for this row"), more, "more"}, Button::Look::Icon));
            fields.add(grid);
        });
}

void addPairGrids(Form& form, const Binding<Sheet>& sheet)
{
    form.section([sheet] { return columnsShape(sheet.get().columns) + pairedNames(sheet).join(u'\n'); },
                 [sheet](Form& fields) { addPairMatrices(fields, sheet); });
}

} // namespace clockmaker
