#include "core/odds/starting_values.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"

#include <QRegularExpression>

namespace clockmaker::odds {
namespace {

Result<StartingValue> findColumn(const Experiment& experiment, const Assignment& assignment)
{
    const int table = indexOfName(experiment.compiled->symbols.tables, assignment.sheet.text);
    if (table < 0)
        return Error{Tr::tr("There is no sheet called “%1”.").arg(assignment.sheet.text)};
    const TableSymbol& sheet = experiment.compiled->symbols.tables[table];
    const ValueSymbol* column = findByName(sheet.columns, assignment.name.text);
    if (!column)
        return Error{Tr::tr("%1 has no column “%2”.").arg(sheet.title, assignment.name.text)};
    const Type type{Type::Kind::Record, table};
    StartingValue found{StartingValue::Kind::Column, *column, table,
                        possibleValues(experiment.words(), type)};
    if (assignment.record.isEmpty()) {
        //: A column and its sheet: "Rep of all Crew".
        found.symbol.title = Tr::tr("%1 of all %2").arg(column->title, sheet.title);
    } else {
        const Result<engine::Value> record = parseValue(experiment.words(), type, assignment.record);
        if (!record || !found.records.contains(*record))
            return Error{Tr::tr("%1 has no record “%2”.").arg(sheet.title, assignment.record.text)};
        found.records = {*record};
        //: A column and a record: "Rep of Ann".
        found.symbol.title =
            Tr::tr("%1 of %2").arg(column->title, displayValue(experiment.words(), type, *record));
    }
    if (!found.records.isEmpty())
        found.symbol.initial = experiment.start.tables[table].cell(found.records.first(), column->slot);
    return found;
}

/// Adds a new text to the experiment's.
Result<engine::Value> valueFor(Experiment& experiment, const ValueSymbol& symbol, const Literal& literal)
{
    Result<engine::Value> value = parseValueOf(experiment.words(), symbol, literal);
    if (!value)
        return Error{Tr::tr("%1: %2").arg(symbol.title, value.error().message)};
    if (symbol.type.kind == Type::Kind::Text && *value == experiment.texts.size())
        experiment.texts << literal.text;
    return value;
}

Failure assign(Experiment& experiment, const Assignment& assignment)
{
    const Result<StartingValue> target = findStartingValue(experiment, assignment);
    const Result<engine::Value> value =
        target ? valueFor(experiment, target->symbol, assignment.value) : target.error();
    if (!value)
        return value.error();
    const int slot = target->symbol.slot;
    if (target->kind == StartingValue::Kind::Parameter)
        experiment.parameters[slot - engine::Frame::FirstParameter] = *value;
    else if (target->kind == StartingValue::Kind::Global)
        experiment.assigned.push_back({.slot = slot, .value = *value});
    for (const engine::Value record : target->records)
        experiment.assigned.push_back({target->table, record, slot, *value});
    return {};
}

Failure fixAnswer(Experiment& experiment, const FixedAnswer& fixed)
{
    const int index = indexOfName(experiment.compiled->symbols.questions, fixed.question.text);
    if (index < 0)
        return Error{Tr::tr("There is no question called “%1”.").arg(fixed.question.text)};
    const QuestionSymbol& question = experiment.compiled->symbols.questions[index];
    ValueSymbol symbol{{question.id, question.name, question.title}, question.type};
    symbol.least = question.least;
    symbol.most = question.most;
    const Result<engine::Value> answer = valueFor(experiment, symbol, fixed.answer);
    if (!answer)
        return answer.error();
    if (*answer == engine::none)
        return Error{Tr::tr("%1: %2").arg(question.title, Tr::tr("“None” is not an answer."))};
    experiment.fixedAnswers[index] = *answer;
    return {};
}

} // namespace

Result<StartingValue> findStartingValue(const Experiment& experiment, const Assignment& assignment)
{
    if (!assignment.sheet.isEmpty())
        return findColumn(experiment, assignment);
    const Symbols& symbols = experiment.compiled->symbols;
    const QString& name = assignment.name.text;
    const QList<ValueSymbol> parameters = symbols.flows.value(experiment.flow).parameters;
    if (const ValueSymbol* parameter = findByName(parameters, name))
        return StartingValue{StartingValue::Kind::Parameter, *parameter};
    if (const ValueSymbol* global = findByName(symbols.globals, name))
        return StartingValue{StartingValue::Kind::Global, *global};
    return Error{Tr::tr("There is no parameter, setting or variable “%1”.").arg(name)};
}

Failure applyStartingValues(Experiment& experiment)
{
    for (const Assignment& assignment : experiment.scenario.set) {
        if (Failure failure = assign(experiment, assignment))
            return failure;
    }
    experiment.assignTo(experiment.start);
    for (const FixedAnswer& fixed : experiment.scenario.answers) {
        if (Failure failure = fixAnswer(experiment, fixed))
            return failure;
    }
    return {};
}

Assignment readAssigned(const Design& design, const QString& typed)
{
    static const QRegularExpression column(R"(^([^\s.(]+)(?:\((.+)\))?\.([^\s.()]+)$)");
    const QRegularExpressionMatch match = column.match(typed.trimmed());
    if (match.hasMatch() && findByName(design.sheets, match.captured(1)))
        return {{match.captured(3)}, {}, {match.captured(1)}, {match.captured(2).trimmed()}};
    return {{typed.trimmed()}, {}};
}

} // namespace clockmaker::odds
