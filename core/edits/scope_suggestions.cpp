// The values that a picker offers whole.

#include "core/base/tr.h"
#include "core/edits/scope.h"
#include "core/expression/functions.h"
#include "core/expression/spelling.h"
#include "core/model/lookup.h"

#include <QSet>

#include <ranges>

namespace clockmaker {
namespace {

/// Whether only loops that are drawn in place give a record this name. It is offered in their bodies alone.
bool namesOnlyLoopRecords(const Flow& flow, const QString& name)
{
    bool found = false;
    for (const Step& step : flow.steps) {
        const std::optional<BoundName> bound = footprintOf(step.rule).binds;
        if (!bound || bound->name != name)
            continue;
        const auto* loop = std::get_if<EachRule>(&step.rule);
        if (!loop || loop->body.isEmpty())
            return false;
        found = true;
    }
    return found;
}

bool rollsOrAsks(const Syntax& part)
{
    return part.kind == Syntax::Kind::Dice || part.refers.kind == Reference::Kind::Question;
}

/// Gathers offers, each once, with the type that it has in the scope.
class SuggestionList {
public:
    SuggestionList(const Design& design, const Scope& scope);

    QList<Suggestion> offers() const { return m_offers; }
    bool add(const QString& source, const QString& group, bool settable = false);
    void addCalls(const Function& function);
    void addSearches(const Sheet& sheet);

private:
    void addValue(const QString& name, const QString& group, bool settable);
    void addValues(const QList<Variable>& values, const QString& group, bool settable);
    void addRecord(const Local& record, bool prefersBareColumns);
    void addFlow(const FlowNames& names);
    void addCall(const QString& name, const QList<Variable>& parameters, const QString& group);
    void addPairs(const Sheet& sheet);
    QStringList namedRecords(const ValueType& type) const;
    QStringList namedRolls() const;

    const Design& m_design;
    const NameScope m_names;
    const bool m_mayAsk;
    QList<Suggestion> m_offers;
    QSet<QString> m_seen;
};

SuggestionList::SuggestionList(const Design& design, const Scope& scope)
    : m_design(design), m_names(namesAt(design, scope)), m_mayAsk(mayAskAt(design, scope))
{
    for (const auto& local : m_names.added()) {
        if (local->role == Local::Role::Parameter)
            addValue(local->name, Tr::tr("Parameters"), false);
    }
    for (const auto& local : std::views::reverse(m_names.added())) {
        if (local->role != Local::Role::Parameter)
            addRecord(*local, local->role == Local::Role::Candidate || !m_names.flowNames());
    }
    if (m_names.flowNames())
        addFlow(*m_names.flowNames());
    for (const Question& question : design.questions)
        addCall(question.name, question.parameters, Tr::tr("Questions"));
    addValues(design.variables, Tr::tr("Variables"), true);
    addValues(design.settings, Tr::tr("Settings"), false);
    for (const Formula& formula : design.formulas)
        addCall(formula.name, formula.parameters, Tr::tr("Formulas"));
    for (const Sheet& sheet : design.sheets) {
        if (sheet.kind != Sheet::Kind::Plain)
            addPairs(sheet);
    }
}

bool SuggestionList::add(const QString& source, const QString& group, bool settable)
{
    if (source.isEmpty() || m_seen.contains(source))
        return false;
    m_seen << source;
    const Resolved tree = m_names.resolve(source);
    if (!m_mayAsk && tree && anyPart(*tree, rollsOrAsks))
        return false;
    const bool mayBePending = settable && tree && tree->refers.kind != Reference::Kind::Local;
    m_offers.append({source, group, typeIn(m_names, source).value_or(ValueType{}), settable, mayBePending});
    return true;
}

void SuggestionList::addValue(const QString& name, const QString& group, bool settable)
{
    if (!add(name, group, settable) || m_offers.last().type.kind != ValueType::Kind::OneOf)
        return;
    for (const Variable& column : columnsOf(m_design, m_offers.last().type.of))
        add(name + u'.' + column.name, group, true);
}

void SuggestionList::addValues(const QList<Variable>& values, const QString& group, bool settable)
{
    for (const Variable& value : values)
        addValue(value.name, group, settable);
}

/// A nearer record may hide its name, or the bare names of its columns.
void SuggestionList::addRecord(const Local& record, bool prefersBareColumns)
{
    const auto means = [&](const QString& name) { return m_names.findValue(name).local.get() == &record; };
    const QString group = humanised(record.table.text);
    const bool hasName = means(record.name);
    for (const Variable& column : columnsOf(m_design, record.table)) {
        if (means(column.name) && (prefersBareColumns || !hasName))
            addValue(column.name, group, true);
        else if (hasName)
            add(record.name + u'.' + column.name, group, true);
    }
    if (hasName)
        add(record.name, group);
}

void SuggestionList::addFlow(const FlowNames& names)
{
    const QString group = Tr::tr("This flow");
    addValues(names.flow().parameters, group, true);
    addValues(names.flow().locals, group, true);
    if (names.subject())
        addRecord(*names.subject(), true);
    for (const auto& local : names.implied()) {
        if (!namesOnlyLoopRecords(names.flow(), local->name))
            addValue(local->name, group, local->type.kind != Type::Kind::Record);
    }
}

/// Only where there is nothing to give it, or nothing but the nearest record.
void SuggestionList::addCall(const QString& name, const QList<Variable>& parameters, const QString& group)
{
    if (parameters.isEmpty())
        add(name, group);
    else if (const QStringList records = namedRecords(parameters.first().type);
             parameters.size() == 1 && !records.isEmpty())
        add(name + u'(' + records.first() + u')', group);
}

/// Only where two records have names, since the pairs of more are too many to read.
void SuggestionList::addPairs(const Sheet& sheet)
{
    const QStringList records = namedRecords({ValueType::Kind::OneOf, sheet.of});
    if (records.size() != 2)
        return;
    for (int first = 0; first < (sheet.kind == Sheet::Kind::Directed ? 2 : 1); ++first) {
        const QString pair = sheet.name + u'(' + records[first] + ", " + records[1 - first] + ").";
        for (const Variable& column : sheet.columns)
            add(pair + column.name, displayName(sheet), true);
    }
}

QStringList SuggestionList::namedRecords(const ValueType& type) const
{
    QStringList records;
    for (const Suggestion& offer : m_offers) {
        if (offer.type == type && tableNamed(m_design, type.of.text) >= 0 &&
            m_names.findValue(offer.source).kind == Reference::Kind::Local)
            records << offer.source;
    }
    return records;
}

QStringList SuggestionList::namedRolls() const
{
    QStringList rolls;
    for (const Suggestion& offer : m_offers) {
        if (m_names.flowNames() && m_names.flowNames()->namesRoll(offer.source) &&
            m_names.findValue(offer.source).kind != Reference::Kind::Column)
            rolls << offer.source;
    }
    return rolls;
}

void SuggestionList::addCalls(const Function& function)
{
    const QString group = Tr::tr(function.group);
    const auto callOn = [&](const QString& operand) { return function.name + u'(' + operand + u')'; };
    if (function.needed() == 0)
        add(function.name, group);
    switch (function.operand(0)) {
    case Function::Operand::Dice:
        for (const QString& dice : namedRolls() + QStringList{"2d6"})
            add(callOn(dice), group);
        break;
    case Function::Operand::Clock:
        for (const Clock& clock : m_design.clocks.mid(1))
            add(callOn(clock.name), group);
        break;
    case Function::Operand::Deck:
        for (const Deck& deck : m_design.decks) {
            addValue(callOn(deck.name), group, false);
            for (const QString& pile : function.optional > 0 ? pilesOf(deck).mid(1) : QStringList())
                add(callOn(deck.name + ", " + quotedIfNeeded(pile)), group);
        }
        break;
    case Function::Operand::Outcome:
        for (const QString& tag : m_names.flowNames() ? outcomeTags(m_design) : QStringList())
            add(callOn(quotationOf(tag)), group);
        break;
    default: break; // It has a template.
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

} // namespace clockmaker
