#include "editor/design/data/record_grids.h"

#include "core/base/tr.h"
#include "core/edits/cells.h"
#include "core/edits/maps.h"
#include "core/formats/import/pasting/record_paste.h"
#include "core/formats/import/tables/cell_values.h"
#include "core/model/naming.h"
#include "editor/design/data/cell_column.h"
#include "editor/kit/fields/field_remark.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/forms/renaming.h"
#include "editor/kit/fields/grid/form_grid.h"
#include "editor/kit/fields/list_form.h"
#include "editor/kit/fields/picture_field.h"
#include "editor/kit/widgets/section_heading.h"

namespace clockmaker {
namespace {

/// pasteRecords() writes names, which it must keep apart, and clearing cells leaves them.
void keepName(Design& /*design*/, int /*row*/, const QString& /*text*/) {}

/// A column's `write` that changes the record where it is. A binding would copy every record for each cell.
auto writingInPlace(const Binding<QList<Record>>& records,
                    const std::function<void(const Design&, Record&, const QString&)>& change)
{
    return [table = records.scope().place.item, change](Design& design, int row, const QString& text) {
        if (Sheet* sheet = findById(design.sheets, table); sheet && row < sheet->records.size())
            change(design, sheet->records[row], text);
        else if (Deck* deck = findById(design.decks, table); deck && row < deck->cards.size())
            change(design, deck->cards[row], text);
    };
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
            .commit = rename,
            .write = keepName};
}

GridColumn linkEndColumn(const Binding<Sheet>& links, const QString& title, Literal Record::* end)
{
    const auto space = [=](int row) { return links[&Sheet::records].at(row)[end].called(title); };
    const auto type = [links] { return ValueType{ValueType::Kind::OneOf, links.get().of}; };
    return {.title = title,
            .width = 150,
            .role = TextRole::Strong,
            .text = [space](int row) { return space(row).get().text; },
            .options =
                [=](int row) {
                    PickerOptions options = literalOptions(space(row), type());
                    options.existing.removeFirst(); // A link cannot lead to "none".
                    return options;
                },
            .write = keepName};
}

GridColumn copiesColumn(const Binding<QList<Record>>& cards)
{
    const auto copies = [cards](int row) { return cards.at(row)[&Record::copies].called(Tr::tr("Copies")); };
    return {.title = Tr::tr("Copies"),
            .text = [copies](int row) { return copies(row).get().isEmpty() ? "1" : copies(row).get().text; },
            .commit = [copies](int row, const QString& text) { copies(row).set({text}); },
            .write = writingInPlace(
                cards, [](const Design&, Record& card, const QString& text) { card.copies = {text}; }),
            .trouble = [copies](int row) { return troubleWith(copies(row)); }};
}

/// What follows the name: the table's columns, and the note.
QList<GridColumn> recordColumns(const Binding<QList<Record>>& records, const QList<Variable>& columns)
{
    QList<GridColumn> all;
    for (const Variable& column : columns) {
        all << cellColumn(displayName(column), column, [records, name = column.name](int row) {
            return records.at(row).part<Literal>(
                name, [name](const Record& record) { return cellOf(record, name); },
                [name](Record& record, const Literal& value) { setCell(record, name, value); });
        });
        all.last().write =
            writingInPlace(records, [column](const Design& design, Record& record, const QString& text) {
                setCell(record, column.name, importing::literalIn(design, column.type, text));
            });
    }
    const auto note = [records](int row) { return records.at(row)[&Record::note].called(Tr::tr("Note")); };
    return all << GridColumn{.title = Tr::tr("Note"),
                             .tone = Tone::Secondary,
                             .text = [note](int row) { return note(row).get(); },
                             .type = [note](int row, const QString& text) { note(row).type(text); },
                             .write =
                                 writingInPlace(records, [](const Design&, Record& record,
                                                            const QString& text) { record.note = text; })};
}

/// `columns` are in the order that pasteRecords() expects.
FormGrid* newRecordGrid(const Binding<QList<Record>>& records, const QString& title,
                        const QList<GridColumn>& columns)
{
    auto* grid = new FormGrid(
        records.document(), [records] { return records.get().size(); }, columns, mostRecordsInSight);
    grid->setAccessibleName(title);
    grid->setPaste(
        [table = records.scope().place.item](Design& design, const CellBlock& cells, CellPosition at) {
            return pasteRecords(design, table, cells, at);
        });
    return grid;
}

FormCommand pastingInto(FormGrid* grid)
{
    return {Tr::tr("Paste"), [grid](QWidget*) { grid->paste(); }, "paste"};
}

void insertRecord(const Binding<QList<Record>>& records, const QString& description, Record record,
                  qsizetype index)
{
    records.edit(description, [&](Design& design, QList<Record>& list) {
        QStringList taken;
        for (const Record& other : std::as_const(list))
            taken << other.name;
        record.id = design.newId<ItemId>();
        record.position.reset();
        record.name = uniqueName(record.name, taken, u' ');
        list.insert(index, record);
    });
}

QList<FormCommand> recordCommands(const Binding<QList<Record>>& records, int row)
{
    const Record record = records.get().value(row);
    const auto duplicate = [=](QWidget*) { insertRecord(records, Tr::tr("Duplicate"), record, row + 1); };
    const auto remove = [=](QWidget* anchor) {
        Document& document = records.document();
        const QList<ItemId> pairing = sheetsPairing(document.design(), record.id);
        const auto take = [&] {
            if (pairing.isEmpty())
                removal(records, row, Tr::tr("Remove")).run(anchor);
            else
                document.edit(Tr::tr("Remove"),
                              [id = record.id](Design& design) { removeWithPairs(design, id); });
        };
        removeAndTell(document, {.item = record.id}, record.name, take, pairing);
    };
    return movingCommands(row, records.get().size(), moveWithin(records))
           << FormCommand{Tr::tr("Duplicate"), duplicate, "copy"}
           << FormCommand{Tr::tr("Remove “%1”").arg(record.name), remove, "delete"};
}

/// For the card that the grid is on, or else the first, and for the back.
void addCardPictures(Form& form, const Binding<QList<Record>>& cards, FormGrid* grid)
{
    const auto current = [cards, grid] { return cards.get().value(std::max(0, grid->currentIndex().row())); };
    const auto shape = [current] { return QString::number(current().id.value) + u' ' + current().name; };
    const Binding<Deck> deck = bindItem(form.document(), &Design::decks, cards.scope().place.item);
    Section* pictures = form.section(shape, [=](Form& fields) {
        Form line = fields.row();
        if (const Record card = current(); card.id)
            //: %1 is a card.
            addPictureField(line, Tr::tr("Picture on “%1”").arg(card.name),
                            cards.withId(card.id)[&Record::picture]);
        addPictureField(line, Tr::tr("Picture on every back"), deck[&Deck::backPicture]);
    });
    QObject::connect(grid, &FormGrid::rowEntered, pictures, &Section::refresh);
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
            QList<GridColumn> leading{recordNameColumn(records)};
            if (isDeck)
                leading << copiesColumn(records);
            FormGrid* grid = newRecordGrid(records, title, leading + recordColumns(records, columns.get()));
            grid->setRowCommands([records](int row) { return recordCommands(records, row); });
            const auto add = [=](QWidget*) {
                const qsizetype count = records.get().size();
                insertRecord(records, adding, {.name = numberedRecordName(count, isDeck)}, count);
                grid->editCell(static_cast<int>(count), 0);
            };
            grid->setRowAddition({adding, add});
            const auto more = [=](QWidget* anchor) {
                if (grid->currentIndex().isValid())
                    showCommands(anchor, recordCommands(records, grid->currentIndex().row()));
                else
                    records.document().tell(Tr::tr("Click a row first."));
            };
            fields.heading(title, {pastingInto(grid), {adding, add}})
                ->addControl(commandButton({Tr::tr("More for this row"), more, "more"}, Button::Look::Icon));
            fields.add(grid);
            if (isDeck)
                addCardPictures(fields, records, grid);
        });
}

void addLinkGrid(Form& form, const Binding<Sheet>& links, const std::function<void(ItemId)>& entered)
{
    const Binding<QList<Record>> records = links[&Sheet::records];
    const auto commands = [records](int row) -> QList<FormCommand> {
        return {removal(records, row, Tr::tr("Remove the link"))};
    };
    form.section([links] { return columnsShape(links.get().columns); },
                 [=](Form& fields) {
                     const QList<GridColumn> ends{linkEndColumn(links, Tr::tr("From"), &Record::first),
                                                  linkEndColumn(links, Tr::tr("To"), &Record::second)};
                     FormGrid* grid = newRecordGrid(records, Tr::tr("Links"),
                                                    ends + recordColumns(records, links.get().columns));
                     grid->setRowCommands(commands);
                     QObject::connect(grid, &FormGrid::rowEntered, grid,
                                      [=](int row) { entered(records.get().value(row).id); });
                     fields.heading(Tr::tr("Links"), {pastingInto(grid)});
                     fields.add(grid);
                 });
}

} // namespace clockmaker
