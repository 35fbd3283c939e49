#include "editor/kit/fields/forms/roll_form.h"

#include "core/base/tr.h"
#include "core/edits/roll_faces.h"
#include "editor/kit/fields/list_form.h"

#include <QLineEdit>

namespace clockmaker {
namespace {

Binding<RollRule> rollOf(const Binding<Step>& step)
{
    return step[&Step::rule].as<RollRule>();
}

void addModifierFields(Form& form, const Binding<Modifier>& modifier)
{
    ValueUse amount = numberUse();
    amount.maySubtract = true;
    Form line = form.row();
    line.stretched(3).line(Tr::tr("Reason"), modifier[&Modifier::label]);
    line.stretched(2).value(Tr::tr("Amount"), modifier[&Modifier::amount], amount);
    form.condition(Tr::tr("Applies if"), modifier[&Modifier::when], Tr::tr("Always"));
}

/// The focus goes to the new modifier's label. On the chart, each letter would be taken as a command.
FormCommand modifierAddition(const Binding<QList<Modifier>>& modifiers)
{
    FormCommand command = addition(modifiers, Tr::tr("Add a modifier"), {.amount = {"1"}});
    command.run = [append = command.run](QWidget* anchor) {
        append(anchor);
        for (const QWidget* around = anchor; around; around = around->parentWidget()) {
            for (QLineEdit* field : around->findChildren<QLineEdit*>()) {
                if (field->isVisible() && field->accessibleName() == Tr::tr("Reason")) {
                    field->setFocus();
                    return;
                }
            }
        }
    };
    return command;
}

QList<Literal> asLiterals(const QStringList& names)
{
    QList<Literal> literals;
    for (const QString& name : names)
        literals << Literal{name};
    return literals;
}

QStringList possibleColumns(const Binding<Step>& step, const Expression& value)
{
    return literalsOf(step.design(), step.typeOf(value).value_or(ValueType{}));
}

Binding<Expression> columnValueOf(const Binding<Step>& step)
{
    return step.part<Expression>(
        "column", [step](const Step&) { return rollOf(step).get().column; },
        [step](Step& table, const Expression& value) {
            auto* rule = std::get_if<RollRule>(&table.rule);
            if (!rule)
                return;
            const QStringList possible = possibleColumns(step, value);
            if (!possible.isEmpty())
                setGridColumns(table, asLiterals(possible));
            rule->column = value;
        });
}

Binding<QStringList> columnNamesOf(const Binding<Step>& step)
{
    return step.part<QStringList>(
        "columns",
        [](const Step& table) {
            QStringList names;
            for (const Literal& column : gridColumnsOf(table))
                names << column.text;
            return names;
        },
        [](Step& table, QStringList names) {
            names.removeDuplicates();
            setGridColumns(table, asLiterals(names));
        });
}

} // namespace

void addDiceFields(Form& form, const Binding<Step>& step)
{
    const Binding<QList<Modifier>> modifiers = rollOf(step)[&RollRule::modifiers];
    Form line = form.row();
    line.stretched(2).value(Tr::tr("Dice"), rollOf(step)[&RollRule::dice], {.role = ValueUse::Role::Dice});
    Button* add = commandButton(modifierAddition(modifiers), Button::Look::Dashed);
    line.stretched(3).add(Tr::tr("Modifiers"), add);
    const auto summary = [step](const Modifier& modifier) { return step.wording().modifier(modifier); };
    addCards<Modifier>(form, modifiers, {.summary = summary, .build = addModifierFields});
}

void addOffTableField(Form& form, const Binding<Step>& step)
{
    form.choice<RollRule::OffTable>(Tr::tr("A roll off the table’s end"), rollOf(step)[&RollRule::offTable],
                                    {{RollRule::OffTable::Stop, Tr::tr("Is a fault, and stops play")},
                                     {RollRule::OffTable::EndRow, Tr::tr("Takes the row at that end")}});
}

void addColumnFields(Form& form, const Binding<Step>& step)
{
    form.value(Tr::tr("The column is picked by"), columnValueOf(step),
               {.placeholder = Tr::tr("Nothing: one column")});
    const auto isGrid = [roll = rollOf(step)] {
        return !roll.get().column.isEmpty() || !roll.get().columns.isEmpty();
    };
    form.when(isGrid, [step](Form& field) {
        field.tags(Tr::tr("Columns"), columnNamesOf(step),
                   [step] { return possibleColumns(step, rollOf(step).get().column); });
    });
}

void spreadTable(const Binding<Step>& step, const QList<qsizetype>& columns, const QList<double>& weights)
{
    Step table = step.get();
    for (const qsizetype column : columns) {
        if (const Failure failure = spreadRows(table, column, weights)) {
            step.document().tell(failure->message);
            return;
        }
    }
    step.edit(Tr::tr("Spread the rows"), [&table](Design&, Step& edited) { edited = table; });
}

FormCommand evenSpreading(const Binding<Step>& step)
{
    const auto spread = [step](QWidget*) {
        QList<qsizetype> columns;
        for (qsizetype column = 0; column < faceColumns(step.get()); ++column)
            columns << column;
        spreadTable(step, columns, QList<double>(step.get().rows.size(), 1));
    };
    return {Tr::tr("Spread evenly"), spread, "equals"};
}

} // namespace clockmaker
