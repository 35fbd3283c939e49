#include "core/edits/scope.h"

#include "core/base/tr.h"
#include "core/expression/functions.h"
#include "core/expression/name_scope.h"
#include "core/expression/spelling.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

NameScope namesAt(const Design& design, const Scope& scope)
{
    const Place& place = scope.place;
    const NameScope names(design, findById(design.flows, place.flow));
    if (const std::optional<Suggestion> record = searchedRecord(design, scope))
        return names.withRecord(record->source, record->type.of);
    if (const Step* step = place.row ? findStep(design, place.flow, place.step) : nullptr)
        return names.inRowsOf(*step);
    if (const Formula* formula = findById(design.formulas, place.item))
        return names.withParameters(formula->parameters);
    if (const Question* question = findById(design.questions, place.item))
        return names.withParameters(question->parameters);
    const Sheet* sheet = findById(design.sheets, place.item);
    return sheet ? names.withRecord(recordName({}), {sheet->name}) : names;
}

std::optional<ValueType> typeIn(const NameScope& names, const QString& source)
{
    const Resolved tree = names.resolve(source);
    if (!tree)
        return std::nullopt;
    return tree->refers.variable ? tree->refers.variable->type : declaredType(names.design(), tree->type);
}

/// Gathers offers, each once, with the type that it has in the scope.
class SuggestionList {
public:
    SuggestionList(const Design& design, const Scope& scope);

    QList<Suggestion> offers() const { return m_offers; }
    void addCalls(const Function& function);
    void addSearches(const Sheet& sheet);

    bool add(const QString& source, const QString& group, bool settable = false)
    {
        if (source.isEmpty() || m_seen.contains(source))
            return false;
        m_seen << source;
        m_offers.append({source, group, typeIn(m_names, source).value_or(ValueType{}), settable});
        return true;
    }

private:
    void addValue(const QString& name, const QString& group, bool settable)
    {
        if (!add(name, group, settable) || m_offers.last().type.kind != ValueType::Kind::OneOf)
            return;
        for (const Variable& column : columnsOf(m_design, m_offers.last().type.of))
            add(name + u'.' + column.name, group, true);
    }

    void addValues(const QList<Variable>& values, const QString& group, bool settable)
    {
        for (const Variable& value : values)
            addValue(value.name, group, settable);
    }

    void addRecord(const Local& record)
    {
        const QString group = humanised(record.table.text);
        addValues(columnsOf(m_design, record.table), group, true);
        add(record.name, group);
    }

    void addFlow(const FlowNames& names);
    void addPairs();
    QString callOf(const QString& name, const QList<Variable>& parameters) const;

    const Design& m_design;
    const NameScope m_names;
    QList<Suggestion> m_offers;
    QSet<QString> m_seen;
};

SuggestionList::SuggestionList(const Design& design, const Scope& scope)
    : m_design(design), m_names(namesAt(design, scope))
{
    for (const auto& local : m_names.added()) {
        if (local->role == Local::Role::Parameter)
            addValue(local->name, Tr::tr("Parameters"), false);
        else if (scope.searching || !m_names.flowNames()) // What a step has found is among the flow's locals.
            addRecord(*local);
    }
    if (m_names.flowNames())
        addFlow(*m_names.flowNames());
    for (const Question& question : design.questions)
        add(callOf(question.name, question.parameters), Tr::tr("Questions"));
    addValues(design.variables, Tr::tr("Variables"), true);
    addValues(design.settings, Tr::tr("Settings"), false);
    for (const Formula& formula : design.formulas)
        add(callOf(formula.name, formula.parameters), Tr::tr("Formulas"));
    addPairs();
}

void SuggestionList::addFlow(const FlowNames& names)
{
    const QString group = Tr::tr("This flow");
    addValues(names.flow().parameters, group, true);
    addValues(names.flow().locals, group, true);
    if (names.subject())
        addRecord(*names.subject());
    for (const auto& local : names.implied())
        addValue(local->name, group, local->type == numberType);
}

/// The columns of each pair sheet, for every two records in scope.
void SuggestionList::addPairs()
{
    const QList<Suggestion> known = m_offers;
    for (const Sheet& sheet : m_design.sheets) {
        if (sheet.kind == Sheet::Kind::Plain)
            continue;
        QStringList records;
        for (const Suggestion& suggestion : known) {
            if (suggestion.type == ValueType{ValueType::Kind::OneOf, sheet.of})
                records << suggestion.source;
        }
        for (qsizetype first = 0; first < records.size(); ++first) {
            const qsizetype from = sheet.kind == Sheet::Kind::Symmetric ? first : 0;
            for (qsizetype second = from; second < records.size(); ++second) {
                if (first == second)
                    continue;
                const QString pair = sheet.name + u'(' + records[first] + ", " + records[second] + ").";
                for (const Variable& column : sheet.columns)
                    add(pair + column.name, displayName(sheet), true);
            }
        }
    }
}

/// Gives each parameter a name in scope that suits it, or else its own default.
QString SuggestionList::callOf(const QString& name, const QList<Variable>& parameters) const
{
    QStringList arguments;
    for (const Variable& parameter : parameters) {
        const auto suits = [&](const Suggestion& suggestion) {
            return suggestion.type == parameter.type && !arguments.contains(suggestion.source) &&
                   (suggestion.source == parameter.name || suggestion.type.kind == ValueType::Kind::OneOf);
        };
        const auto found = std::ranges::find_if(m_offers, suits);
        arguments << (found == m_offers.end() ? sourceOf(m_design, parameter.type, parameter.value)
                                              : found->source);
    }
    return arguments.isEmpty() ? name : name + u'(' + arguments.join(", ") + u')';
}

void SuggestionList::addCalls(const Function& function)
{
    const QString group = Tr::tr(function.group);
    const auto addCall = [&](const QString& operands) { add(function.name + u'(' + operands + u')', group); };
    if (function.needed() == 0)
        add(function.name, group);
    switch (function.operand(0)) {
    case Function::Operand::Number:
    case Function::Operand::Ordered: addCall(QStringList(function.needed(), "1").join(", ")); break;
    case Function::Operand::Test: addCall("yes"); break;
    case Function::Operand::Dice: addCall("2d6"); break;
    case Function::Operand::Clock:
        for (const Clock& clock : m_design.clocks.mid(1))
            addCall(clock.name);
        break;
    case Function::Operand::Deck:
        for (const Deck& deck : m_design.decks)
            addCall(deck.name);
        break;
    case Function::Operand::Outcome:
        for (const QString& tag : m_names.flowNames() ? outcomeTags(m_design) : QStringList())
            addCall(sourceOf(m_design, {ValueType::Kind::Text, {}}, {tag}));
        break;
    case Function::Operand::Pile:
    case Function::Operand::Records: break;
    }
}

void SuggestionList::addSearches(const Sheet& sheet)
{
    const auto addEach = [&](const QString& operands, int needed, bool numbersOnly) {
        for (const Function& function : builtInFunctions()) {
            if (function.group && function.isSearch() && function.needed() == needed &&
                (!numbersOnly || function.result == numberType))
                add(function.name + u'(' + sheet.name + operands + u')',
                    Tr::tr(function.group).arg(displayName(sheet)));
        }
    };
    addEach({}, 1, true);
    QStringList filters;
    for (const Variable& column : sheet.columns) {
        if (column.type.kind == ValueType::Kind::YesNo)
            filters << column.name << "not " + column.name;
        if (column.type.kind == ValueType::Kind::Number)
            addEach(", " + column.name, 2, false);
        if (const NameList* list = findByName(m_design.lists, column.type.of.text)) {
            for (const QString& name : list->names)
                filters << column.name + " = " + sourceOf(m_design, column.type, {name});
        }
    }
    for (const QString& filter : std::as_const(filters))
        addEach(" where " + filter, 1, false);
}

} // namespace

std::optional<Suggestion> searchedRecord(const Design& design, const Scope& scope)
{
    const Step* step = scope.searching ? findStep(design, scope.place.flow, scope.place.step) : nullptr;
    const RecordSearch* among = step ? footprintOf(step->rule).searches : nullptr;
    if (!among || among->sheet.isEmpty())
        return {};
    return Suggestion{candidateOf(*among).name, {}, {ValueType::Kind::OneOf, among->sheet}};
}

QList<Suggestion> namesIn(const Design& design, const Scope& scope)
{
    return SuggestionList(design, scope).offers();
}

QList<Suggestion> suggestionsIn(const Design& design, const Scope& scope)
{
    SuggestionList list(design, scope);
    for (const QString& dice : everydayDice())
        list.add(dice, Tr::tr("Dice"));
    for (const Function& function : builtInFunctions()) {
        if (function.group && !function.isSearch())
            list.addCalls(function);
    }
    for (const Sheet& sheet : design.sheets)
        list.addSearches(sheet);
    return list.offers();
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

std::optional<ValueType> typeOf(const Design& design, const Scope& scope, const Expression& expression)
{
    return typeIn(namesAt(design, scope), expression.text);
}

} // namespace clockmaker
