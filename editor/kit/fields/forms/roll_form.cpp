#include "editor/kit/fields/forms/roll_form.h"

#include "core/base/tr.h"
#include "core/edits/roll_faces.h"

namespace clockmaker {
namespace {

Binding<RollRule> rollOf(const Binding<Step>& step)
{
    return step[&Step::rule].as<RollRule>();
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
