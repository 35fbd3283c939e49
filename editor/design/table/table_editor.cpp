#include "editor/design/table/table_editor.h"

#include "core/base/tr.h"
#include "core/edits/deck_conversion.h"
#include "core/edits/roll_faces.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"
#include "editor/design/table/results_grid.h"
#include "editor/kit/fields/forms/effect_form.h"
#include "editor/kit/fields/forms/faces_form.h"
#include "editor/kit/fields/forms/roll_form.h"
#include "editor/kit/fields/forms/row_grid.h"
#include "editor/kit/fields/forms/target_options.h"
#include "editor/kit/fields/grid/form_grid.h"
#include "editor/kit/fields/picker_popup.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/mode_tabs.h"
#include "editor/kit/widgets/section_heading.h"

namespace clockmaker {
namespace {

constexpr qsizetype mostTablesListed = 30;

StepId selectedTable(const Document& document)
{
    const Step* step = findStep(document.design(), document.selection().flow, document.selection().step());
    return step && step->uses(RowField::Faces) ? step->id : StepId{};
}

/// The displayed flow, with only its Roll steps.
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
        return PickerOptions{stepOptions(tablesOf(document), selectedTable(document),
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

/// Runs `act` on the only column, or on the one that the designer picks.
void withColumn(QWidget* anchor, const Binding<Step>& step, const std::function<void(qsizetype)>& act)
{
    const QList<Literal> columns = gridColumnsOf(step.get());
    if (columns.size() < 2) {
        act(0);
        return;
    }
    PickerOptions options;
    for (qsizetype column = 0; column < columns.size(); ++column)
        options.existing << PickerOption{humanised(columns[column].text), [act, column] { act(column); },
                                         Tr::tr("Which column?")};
    PickerPopup::open(anchor, options);
}

/// Negative for what is not a weight.
double weightIn(const QString& typed)
{
    constexpr double heaviest = 1e12;
    bool isNumber = false;
    const double weight = QString(typed).remove(u'%').replace(u',', u'.').toDouble(&isNumber);
    return isNumber && weight >= 0 && weight <= heaviest ? weight : -1;
}

void addWeights(Form& form, const Binding<Step>& step)
{
    const auto typed = std::make_shared<QHash<RowId, QString>>();
    const auto rowAt = [step](int index) { return step.get().rows.value(index); };
    const auto weightAt = [typed, rowAt](int index) { return typed->value(rowAt(index).id, "1"); };
    const QString refusal = Tr::tr("A weight is a number, zero or more.");
    const GridColumn caption{.title = Tr::tr("Row"), .text = [step, rowAt](int index) {
                                 const Row row = rowAt(index);
                                 return row.letter + "  " + step.wording().rowCaption(step.get(), row);
                             }};
    const GridColumn weight{
        .title = Tr::tr("Weight"),
        .text = weightAt,
        .type = [typed, rowAt](int index, const QString& text) { typed->insert(rowAt(index).id, text); },
        .trouble = [weightAt,
                    refusal](int index) { return weightIn(weightAt(index)) < 0 ? refusal : QString(); }};
    const auto rows = [step] { return step.get().rows.size(); };
    form.add(Tr::tr("How likely each row should be, against the others"),
             new FormGrid(form.document(), rows, {caption, weight}, 10));

    const auto spread = [=](QWidget* anchor) {
        QList<double> weights;
        for (int index = 0; index < rows(); ++index)
            weights << weightIn(weightAt(index));
        if (weights.contains(-1.0))
            step.document().tell(refusal);
        else
            withColumn(anchor, step, [=](qsizetype column) { spreadTable(step, {column}, weights); });
    };
    form.button({Tr::tr("Spread by these weights"), spread, "percent"});
}

void makeDeck(Document& document, const QString& description,
              const std::function<Result<ItemId>(Design&)>& make)
{
    Design design = document.design();
    const Result<ItemId> made = make(design);
    if (!made) {
        document.tell(made.error().message);
        return;
    }
    document.edit(description, [&design](Design& edited) { edited = design; });
    document.tell(Tr::tr("The deck “%1” has its cards in the table’s proportions.")
                      .arg(displayName(*findById(design.decks, *made))));
}

QList<FormCommand> deckCommands(const Binding<Step>& step)
{
    const Place place = step.scope().place;
    const auto copy = [step, place](QWidget* anchor) {
        withColumn(anchor, step, [step, place](qsizetype column) {
            makeDeck(step.document(), Tr::tr("Make a deck"), [&](Design& design) {
                return addDeckFromTable(design, place.flow, place.step, column);
            });
        });
    };
    const auto convert = [step, place](QWidget*) {
        makeDeck(step.document(), Tr::tr("Turn a table into a deck"),
                 [&](Design& design) { return convertTableToDeck(design, place.flow, place.step); });
    };
    return {{Tr::tr("Make a deck, and keep the table"), copy, "copy"},
            {Tr::tr("Draw cards here instead of rolling"), convert, "draw"}};
}

/// Spreading a table's rows, evenly or by weight, and making a deck of it.
void addTableTools(Form& form, const Binding<Step>& step)
{
    const FormCommand deck{Tr::tr("As a deck…"),
                           [step](QWidget* anchor) { showCommands(anchor, deckCommands(step)); }, "draw"};
    const OptionalField weights{Tr::tr("Spread by weight"), [] { return false; },
                                [step](Form& fields) { addWeights(fields, step); }};
    form.extras({weights}, {deck, evenSpreading(step)});
}

/// What the grid has no room for.
void addTableRowForm(Form& form, const Binding<Step>& step, RowId id)
{
    const Binding<Row> row = bindRow(step, id);
    SectionHeading* heading = form.heading({});
    follow(form.document(), heading, [heading, row] {
        heading->setTitle(Tr::tr("Row %1").arg(row.get().letter));
        heading->setRemark(row.get().label);
    });
    form.text(Tr::tr("What the player reads"), row[&Row::text]);
    addEffects(form, row[&Row::effects]);
    form.extras({valuedFacesExtra(step, row)}, {effectAddition(row[&Row::effects], Tr::tr("Effect"))});
}

void addSelectedTableRow(Form& form, const Binding<Step>& step)
{
    const auto selected = [step] {
        const RowId row = step.document().selection().row;
        return indexOfId(step.get().rows, row) < 0 ? RowId{} : row;
    };
    form.section([selected] { return QString::number(selected().value); },
                 [step, selected](Form& fields) {
                     if (const RowId row = selected()) {
                         Form card = fields.card();
                         addTableRowForm(card, step, row);
                     }
                 });
}

/// The rows, or the same table as it would be printed.
void addTableGrids(Form& form, const Binding<Step>& step, const std::shared_ptr<bool>& isAsPrinted)
{
    auto* layouts = new ModeTabs(Tr::tr("Layout of the table"));
    layouts->setTitles({Tr::tr("By rows"), Tr::tr("As printed")});
    layouts->setCurrentIndex(*isAsPrinted ? 1 : 0);
    form.add(layouts);
    Section* grids = form.section([isAsPrinted] { return QString::number(int{*isAsPrinted}); },
                                  [step, isAsPrinted](Form& fields) {
                                      if (*isAsPrinted)
                                          addResultsGrid(fields, step);
                                      else
                                          addRowGrid(fields, step, GridWidth::Wide);
                                  });
    QObject::connect(layouts, &QTabBar::currentChanged, grids, [grids, isAsPrinted](int index) {
        *isAsPrinted = index == 1;
        grids->refresh();
    });
}

void buildTablePage(const std::shared_ptr<bool>& isAsPrinted, Form& form)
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
    addTableGrids(rows, step, isAsPrinted);
    addSelectedTableRow(form, step);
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
          document, [&document] { return tablePageShape(document); },
          std::bind_front(buildTablePage, std::make_shared<bool>(false)), &Theme::canvas, {}, 1100, parent)
{
    setAccessibleName(tr("Table editor"));
}

} // namespace clockmaker
