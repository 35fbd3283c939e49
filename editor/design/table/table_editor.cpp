#include "editor/design/table/table_editor.h"

#include "core/base/tr.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"
#include "editor/design/table/table_tools.h"
#include "editor/kit/fields/forms/roll_form.h"
#include "editor/kit/fields/forms/row_grid.h"
#include "editor/kit/fields/forms/target_options.h"
#include "editor/kit/widgets/label.h"

namespace clockmaker {
namespace {

constexpr qsizetype mostTablesListed = 30;

StepId selectedTable(const Document& document)
{
    const Step* step = findStep(document.design(), document.selection().flow, document.selection().step());
    return step && step->uses(RowField::Faces) ? step->id : StepId{};
}

/// The flow on show, with only its Roll steps.
Flow tablesOf(const Document& document)
{
    Flow tables = document.flow() ? *document.flow() : Flow{};
    tables.steps.removeIf([](const Step& step) { return !step.uses(RowField::Faces); });
    return tables;
}

void showTable(Document& document, StepId step)
{
    document.select({.flow = document.selection().flow, .steps = {step}});
}

void addTableChooser(Form& form)
{
    Document& document = form.document();
    const auto present = [&document] {
        const StepId table = selectedTable(document);
        return table ? targetTitle(document.design(), *document.flow(), {.step = table}) : QString();
    };
    const auto options = [&document] {
        return Options{stepOptions(tablesOf(document), selectedTable(document),
                                   [&document](const Target& to) { showTable(document, to.step); })};
    };
    const auto add = [&document](QWidget*) {
        StepId added;
        document.edit(Tr::tr("Add a table"), [&](Design& design) {
            added = addStep(design, document.selection().flow, newStep(kindOf<RollRule>));
        });
        showTable(document, added);
    };
    Form line = form.row().bare();
    line.add(new Label(Tr::tr("Dice table"), TextRole::PanelTitle));
    line.picker(Tr::tr("Table on show"), present, options);
    line.button({Tr::tr("Add a table"), add});
}

void addTableList(Form& form)
{
    Document& document = form.document();
    const Flow tables = tablesOf(document);
    form.add(paragraph(tables.steps.isEmpty()
                           ? Tr::tr("This flow has no dice tables yet. Add one to fill it in as a grid.")
                           : Tr::tr("Choose one of this flow’s tables to fill it in as a grid."),
                       TextRole::Secondary));
    for (const Step& step : tables.steps.mid(0, mostTablesListed)) {
        const auto show = [&document, id = step.id](QWidget*) { showTable(document, id); };
        form.button({targetTitle(document.design(), tables, {.step = step.id}), show, "roll"},
                    Button::Look::Link);
    }
}

void buildTablePage(Form& form)
{
    Document& document = form.document();
    if (!document.flow())
        return;
    addTableChooser(form);
    Form first = form.card();
    if (!selectedTable(document)) {
        addTableList(first);
        return;
    }
    const Binding<Step> step = bindStep(document, document.selection().flow, selectedTable(document));
    Form halves = first.row();
    Form dice = halves.column();
    addDiceFields(dice, step);
    addOffTableField(dice, step);
    halves.space(Theme::gap);
    Form columns = halves.column();
    addColumnFields(columns, step);
    addTableTools(first, step);

    Form rows = form.card();
    addRowGrid(rows, step, Room::Wide);
}

QString tablePageShape(const Document& document)
{
    const Flow* flow = document.flow();
    if (const StepId table = selectedTable(document); table || !flow)
        return QString::number(table.value);
    const Flow tables = tablesOf(document);
    QString shape = QString::number(flow->id.value) + u'/';
    for (const Step& step : tables.steps.mid(0, mostTablesListed)) {
        shape += QString::number(step.id.value) + u' ';
        shape += targetTitle(document.design(), tables, {.step = step.id}) + u'\n';
    }
    return shape;
}

} // namespace

TableEditor::TableEditor(Document& document, QWidget* parent)
    : FormPage(
          document, [&document] { return tablePageShape(document); }, buildTablePage, &Theme::canvas, {},
          1100, parent)
{
    setAccessibleName(tr("Table editor"));
}

} // namespace clockmaker
