#include "core/edits/scope.h"

#include "core/edits/cells.h"
#include "core/expression/functions.h"
#include "core/expression/spelling.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

const RecordSearch* searchAt(const Design& design, const Scope& scope)
{
    const Step* step = scope.searching ? findStep(design, scope.place.flow, scope.place.step) : nullptr;
    const RecordSearch* among = step ? footprintOf(step->rule).searches : nullptr;
    return among && !among->sheet.isEmpty() ? among : nullptr;
}

NameScope namesAtPlace(const Design& design, const Scope& scope)
{
    const Place& place = scope.place;
    const NameScope names(design, findById(design.flows, place.flow));
    if (const Step* step = findStep(design, place.flow, place.step)) {
        const NameScope inStep = names.inStep(step->id);
        if (const RecordSearch* among = searchAt(design, scope))
            return inStep.withRecord(candidateOf(*among).name, among->sheet, Local::Role::Candidate);
        return place.row ? inStep.inRowsOf(*step) : inStep;
    }
    if (const Formula* formula = findById(design.formulas, place.item))
        return names.withParameters(formula->parameters);
    if (const Question* question = findById(design.questions, place.item))
        return names.withParameters(question->parameters);
    const Sheet* sheet = findById(design.sheets, place.item);
    return sheet ? names.withRecord(recordName({}), {sheet->name}) : names;
}

} // namespace

NameScope namesAt(const Design& design, const Scope& scope)
{
    NameScope names = namesAtPlace(design, scope).inEffect({.each = scope.each});
    for (const TriedRecord& record : scope.tried)
        names = names.withRecord(record.name, record.sheet, Local::Role::Candidate);
    return names;
}

bool mayAskAt(const Design& design, const Scope& scope)
{
    const auto isIn = [item = scope.place.item](const auto&... lists) {
        return (findById(lists, item) || ...);
    };
    return !isIn(design.triggers, design.actions, design.events, design.sheets, design.decks,
                 design.variables, design.settings);
}

std::optional<Suggestion> searchedRecord(const Design& design, const Scope& scope)
{
    const auto record = [](const QString& name, const Name& sheet) {
        return Suggestion{name, {}, {ValueType::Kind::OneOf, sheet}};
    };
    if (!scope.tried.isEmpty())
        return record(scope.tried.last().name, scope.tried.last().sheet);
    if (!scope.each.isEmpty())
        return record(recordName({}), scope.each);
    if (const RecordSearch* among = searchAt(design, scope))
        return record(candidateOf(*among).name, among->sheet);
    return std::nullopt;
}

QStringList completionsIn(const Design& design, const Scope& scope)
{
    QStringList words;
    for (const Suggestion& suggestion : namesIn(design, scope))
        words << suggestion.source;
    for (const Sheet& sheet : design.sheets) {
        words << sheet.name;
        for (const Variable& column : sheet.columns)
            words << column.name;
    }
    for (const Formula& formula : design.formulas)
        words << (formula.parameters.isEmpty() ? formula.name : formula.name + u'(');
    for (const Question& question : design.questions)
        words << (question.parameters.isEmpty() ? question.name : question.name + u'(');
    for (const LookupTable& lookup : design.lookups)
        words << lookup.name + u'(';
    for (const Deck& deck : design.decks)
        words << deck.name;
    for (const NameList& list : design.lists) {
        for (const QString& name : list.names)
            words << quotedIfNeeded(name);
    }
    words << keywords() << "outcome";
    for (const Function& function : builtInFunctions())
        words << (function.needed() == 0 ? function.name : function.name + u'(');
    words.removeDuplicates();
    return words;
}

std::optional<ValueType> typeIn(const NameScope& names, const QString& source)
{
    const Resolved tree = names.resolve(source);
    if (!tree)
        return std::nullopt;
    return tree->refers.variable ? tree->refers.variable->type : declaredType(names.design(), tree->type);
}

std::optional<ValueType> typeOf(const Design& design, const Scope& scope, const Expression& expression)
{
    return typeIn(namesAt(design, scope), expression.text);
}

QStringList wordsHeldBy(const Design& design, const Scope& scope, const Expression& subject)
{
    const Resolved tree = namesAt(design, scope).resolve(subject.text);
    const Variable* column =
        tree && tree->refers.kind == Reference::Kind::Column ? tree->refers.variable : nullptr;
    if (!column || column->type.kind != ValueType::Kind::Text)
        return {};
    QStringList words{column->value.text};
    for (const Record& record : tableAt(design, tree->refers.table).records)
        words << cellOf(record, column->name).text;
    words.removeDuplicates();
    words.removeAll(QString());
    return words;
}

Name sheetOfRecord(const Design& design, const Scope& scope, const Expression& record)
{
    const Resolved tree = namesAt(design, scope).resolve(record.text, anyRecordType);
    const bool isRecord = tree && tree->type.kind == Type::Kind::Record;
    return isRecord ? Name{tableAt(design, tree->type.index).item.name} : Name();
}

} // namespace clockmaker
