#include "editor/kit/fields/forms/row_grid.h"

#include "core/base/tr.h"
#include "core/edits/card_rows.h"
#include "core/edits/roll_faces.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"
#include "core/model/paper_lookup.h"
#include "editor/kit/fields/forms/coverage_strip.h"
#include "editor/kit/fields/forms/row_columns.h"
#include "editor/kit/fields/grid/form_grid.h"
#include "editor/kit/fields/list_form.h"

namespace clockmaker {
namespace {

void selectRow(const Binding<Step>& step, RowId row)
{
    const Place& place = step.scope().place;
    step.document().select({.flow = place.flow, .steps = {place.step}, .row = row});
}

/// Rows that were lettered a, b, c… by position stay so. Letters that the designer gave are left alone.
void keepLettersInOrder(const Step& before, Step& after)
{
    for (qsizetype index = 0; index < before.rows.size(); ++index) {
        if (before.rows[index].letter != letterAt(index))
            return;
    }
    for (qsizetype index = 0; index < after.rows.size(); ++index)
        after.rows[index].letter = letterAt(index);
}

void editRows(const Binding<Step>& step, const QString& description,
              const std::function<void(Design&, FlowId, StepId)>& change)
{
    const Place place = step.scope().place;
    step.document().edit(description, [&](Design& design) {
        const Step before = step.readFrom(design);
        change(design, place.flow, place.step);
        if (Step* after = findStep(design, place.flow, place.step))
            keepLettersInOrder(before, *after);
    });
}

void insertRow(const Binding<Step>& step, const Row& row, qsizetype index)
{
    RowId added;
    editRows(step, Tr::tr("Add a row"),
             [&](Design& design, FlowId flow, StepId id) { added = addRow(design, flow, id, row, index); });
    selectRow(step, added);
}

void appendRow(const Binding<Step>& step)
{
    const Step now = step.get();
    Row row;
    for (qsizetype column = 0; column < faceColumns(now); ++column)
        row.faces << uncoveredFaces(now, column);
    insertRow(step, row, -1);
}

void addGrid(Form& form, const Binding<Step>& step, GridWidth room)
{
    constexpr int maxVisibleRows = 14;
    Document& document = form.document();
    auto* columns = new RowColumns(step, room);
    auto* grid = new FormGrid(
        document, [columns] { return columns->step().rows.size(); }, columns->columns(), maxVisibleRows);
    columns->setParent(grid);
    grid->setAccessibleName(Tr::tr("Rows"));
    const auto idAt = [columns](int row) { return columns->step().rows.value(row).id; };
    grid->setRowCommands([step, idAt](int row) { return rowCommands(step, idAt(row)); });
    QObject::connect(grid, &FormGrid::rowEntered, grid,
                     [step, idAt](int row) { selectRow(step, idAt(row)); });
    const auto showSelected = [&document, grid, columns] {
        grid->setCurrentRow(indexOfId(columns->step().rows, document.selection().row));
    };
    QObject::connect(&document, &Document::selectionChanged, grid, showSelected);
    follow(document, grid, showSelected);

    const FormCommand adding{Tr::tr("Add a row"), [step, grid, columns](QWidget*) {
                                 appendRow(step);
                                 grid->editCell(grid->model()->rowCount() - 1, columns->firstToFill());
                             }};
    grid->setRowAddition(adding);
    grid->setRowGrowth([step](Design& design, int rows) {
        const Place& place = step.scope().place;
        const Step before = step.readFrom(design);
        for (qsizetype count = before.rows.size(); count < rows; ++count)
            addRow(design, place.flow, place.step, {}, -1);
        if (Step* after = findStep(design, place.flow, place.step))
            keepLettersInOrder(before, *after);
    });
    form.heading(Tr::tr("Rows"), {adding});
    form.add(grid);
}

void addCardRowsButton(Form& form, const Binding<Step>& step)
{
    const QString title = Tr::tr("A row for each card");
    const FormCommand adding{title, [step, title](QWidget*) { editRows(step, title, addRowForEachCard); }};
    form.when([step] { return !cardsWithoutRow(step.design(), step.get()).isEmpty(); },
              [adding](Form& button) { button.button(adding, Button::Look::Dashed); });
}

} // namespace

void addRowGrid(Form& form, const Binding<Step>& step, GridWidth room)
{
    form.section([step, room] { return RowColumns::shapeOf(step.get(), room); },
                 [step, room](Form& fields) {
                     addGrid(fields, step, room);
                     for (qsizetype column = 0; column < faceColumns(step.get()); ++column)
                         fields.add(newCoverageStrip(step, column));
                 });
    if (std::holds_alternative<DrawRule>(step.get().rule))
        addCardRowsButton(form, step);
}

QList<FormCommand> rowCommands(const Binding<Step>& step, RowId row)
{
    const QList<Row> rows = step.get().rows;
    const int index = indexOfId(rows, row);
    if (index < 0)
        return {};
    QList<FormCommand> commands = movingCommands(index, rows.size(), [step](qsizetype from, qsizetype to) {
        editRows(step, Tr::tr("Move a row"), [=](Design& design, FlowId flow, StepId id) {
            findStep(design, flow, id)->rows.move(from, to);
        });
    });
    Row copy = rows[index];
    copy.letter.clear();
    dropPlaces(copy.paper);
    commands << FormCommand{Tr::tr("Insert a row above"),
                            [step, index](QWidget*) { insertRow(step, {}, index); }}
             << FormCommand{Tr::tr("Duplicate"),
                            [step, copy, index](QWidget*) { insertRow(step, copy, index + 1); }, "copy"};
    const auto remove = [step, row](QWidget*) {
        editRows(step, Tr::tr("Remove a row"),
                 [row](Design& design, FlowId flow, StepId id) { removeRow(design, flow, id, row); });
    };
    if (rows.size() > 1)
        commands << FormCommand{Tr::tr("Remove the row"), remove, "delete"};
    return commands;
}

} // namespace clockmaker
