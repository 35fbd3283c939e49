#include "core/game/flow_form.h"

#include "core/base/tr.h"
#include "core/game/out_of_game.h"
#include "core/game/passes.h"
#include "core/game/record_keys.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

using StartField = scene::Form::Field;

/// The tables of the records that are still to be named: the subject's, and then those of the loops.
QList<int> tablesToStart(const FlowSymbol& flow, const Start& start)
{
    QList<int> tables(flow.subjectTable >= 0 && start.subject == engine::none ? 1 : 0, flow.subjectTable);
    for (const ValueSymbol& record : loopRecordsOf(flow, start.step))
        tables << record.type.index;
    return tables;
}

QList<ValueSymbol> parametersToStart(const Position& position, const FlowSymbol& flow)
{
    QList<ValueSymbol> known = flow.parameters;
    known.removeIf([&position](const ValueSymbol& parameter) { return position.hides(parameter); });
    return known;
}

/// `literal` gives what goes into the move for a value.
void addChoices(StartField& field, const Position& position, Type type, const QList<engine::Value>& values,
                const auto& literal)
{
    const bool areRecords = type.kind == Type::Kind::Record;
    const QList<engine::Value> keys = areRecords ? recordKeys(position, type.index) : QList<engine::Value>();
    for (const engine::Value key : keys)
        field.highestKey = std::max(field.highestKey, key);
    field.choices.reserve(values.size());
    for (const engine::Value value : values) {
        const bool isRecord = areRecords && value >= 0 && value < keys.size();
        field.choices.push_back({position.display(type, value).toStdString(), literal(value).toStdString(),
                                 std::to_string(isRecord ? keys[value] : ++field.highestKey),
                                 isRecord && isOut(position, type.index, value)});
    }
    std::ranges::stable_sort(field.choices, {}, &scene::Form::Choice::isOut);
}

/// Leaves the field as it is if the value is no longer among its choices, or is out of the game.
void prefill(StartField& field, const QString& value)
{
    const std::string text = value.toStdString();
    const auto choice = std::ranges::find(field.choices, text, &scene::Form::Choice::value);
    if (field.choices.empty() || (choice != field.choices.end() && !choice->isOut))
        field.value = text;
}

} // namespace

scene::Form::Field valueField(const Position& position, const ValueSymbol& symbol, engine::Value value)
{
    const ValueContext words = position.words();
    const auto literal = [&](engine::Value each) { return literalOf(words, symbol.type, each).text; };
    QList<engine::Value> possible = possibleValues(words, symbol.type);
    if (symbol.type.kind == Type::Kind::Record)
        possible << engine::none;
    if (!possible.isEmpty() && !possible.contains(value))
        possible << value;
    StartField field{symbol.title.toStdString(), literal(value).toStdString()};
    addChoices(field, position, symbol.type, possible, literal);
    return field;
}

Result<scene::Form> formToStart(const Position& position, const Start& start, const Start& last)
{
    const FlowSymbol* flow = findById(position.symbols().flows, start.flow);
    if (!flow)
        return scene::Form{};
    scene::Form form{flow->title.toStdString()};
    const QList<engine::Value> lastRecords =
        QList<engine::Value>(last.subject == engine::none ? 0 : 1, last.subject) + last.loopRecords;
    for (const int table : tablesToStart(*flow, start)) {
        const QString& title = position.symbols().tables[table].title;
        StartField which{.caption = title.toStdString(), .isSubject = true};
        addChoices(which, position, {Type::Kind::Record, table}, position.records(table),
                   [](engine::Value record) { return QString::number(record); });
        if (which.choices.empty())
            return Error{Tr::tr("%1 is empty, so there is nobody to run this for.").arg(title)};
        which.value = which.choices.front().value;
        prefill(which, QString::number(lastRecords.value(std::ssize(form.fields), engine::none)));
        form.fields.push_back(std::move(which));
    }
    for (const ValueSymbol& parameter : parametersToStart(position, *flow)) {
        StartField& field = form.fields.emplace_back(valueField(position, parameter, parameter.initial));
        if (const auto given = std::ranges::find(last.parameters, parameter.name, &Start::Parameter::name);
            given != last.parameters.end())
            prefill(field, given->value.text);
    }
    return form;
}

Result<Start> startWith(const Position& position, Start start, const std::vector<std::string>& values)
{
    const FlowSymbol* flow = findById(position.symbols().flows, start.flow);
    if (!flow)
        return start;
    const qsizetype records = tablesToStart(*flow, start).size();
    const QList<ValueSymbol> parameters = parametersToStart(position, *flow);
    if (std::ssize(values) != records + parameters.size()) {
        const Result<scene::Form> form = formToStart(position, start);
        return form ? Error{Tr::tr("%1 has a form to be filled in first.").arg(flow->title)} : form.error();
    }
    for (qsizetype index = 0; index < std::ssize(values); ++index) {
        const QString value = QString::fromStdString(values[index]);
        bool isNumber = false;
        const engine::Value number = value.toLongLong(&isNumber);
        const engine::Value record = isNumber ? number : engine::none;
        if (index >= records)
            start.parameters << Start::Parameter{parameters[index - records].name, {value}};
        else if (index == 0 && flow->subjectTable >= 0 && start.subject == engine::none)
            start.subject = record;
        else
            start.loopRecords << record;
    }
    return start;
}

} // namespace clockmaker::game
