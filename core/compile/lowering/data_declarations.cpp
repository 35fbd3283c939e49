#include "core/base/tr.h"
#include "core/compile/lowering/passes.h"
#include "core/expression/spelling.h"

namespace clockmaker::lowering {
namespace {

using engine::Value;

Type resolveType(Compilation& compilation, const ValueType& type)
{
    const Type resolved = resolvedType(compilation.design(), type);
    if (resolved.kind == Type::Kind::Name)
        compilation.use({.item = compilation.design().lists[resolved.index].id}, type.of.text);
    else if (resolved.kind == Type::Kind::Record)
        compilation.findSheet(type.of);
    else if (resolved.kind == Type::Kind::Unknown)
        compilation.report(Code::UnknownName,
                           Tr::tr("There is no list, sheet or deck called “%1”.").arg(type.of.text),
                           type.of.text);
    return resolved;
}

Value defaultOf(const Symbols& symbols, const ValueSymbol& symbol)
{
    if (symbol.type == numberType)
        return std::clamp(std::min(std::max<Value>(0, symbol.least.value_or(0)),
                                   symbol.most.value_or(engine::largestNumber)),
                          -engine::largestNumber, engine::largestNumber);
    const bool isEmptyList =
        symbol.type.kind == Type::Kind::Name && symbols.lists[symbol.type.index].names.isEmpty();
    return symbol.type.kind == Type::Kind::Record || isEmptyList ? engine::none : 0;
}

void checkAllNames(Compilation& compilation)
{
    const Design& design = compilation.design();
    const auto together = [&compilation](bool usedInExpressions, const auto&... lists) {
        QSet<QString> taken;
        const auto check = [&](const Item& part) {
            compilation.place = {.item = part.id};
            checkName(compilation, part.name, taken, usedInExpressions);
        };
        (std::ranges::for_each(lists, check), ...);
    };
    together(true, design.settings, design.variables, design.formulas, design.lookups, design.questions);
    together(true, design.lists, design.sheets, design.decks);
    together(true, design.clocks);
    together(false, design.events);
    together(false, design.actions);
    together(false, design.workedExamples);
    for (const NameList& list : design.lists) {
        compilation.place = {.item = list.id};
        QSet<QString> taken;
        for (const QString& name : list.names)
            checkName(compilation, name, taken, false);
    }
}

void checkRange(Compilation& compilation, const ValueSymbol& symbol)
{
    if (symbol.least && symbol.most && symbol.least > symbol.most)
        compilation.report(Code::InvalidValue,
                           Tr::tr("The range of %1 ends below its start.").arg(symbol.title));
}

ValueSymbol declareValue(Compilation& compilation, const Variable& variable, int slot)
{
    ValueSymbol symbol{symbolOf(variable), resolveType(compilation, variable.type), slot};
    symbol.least = variable.least;
    symbol.most = variable.most;
    symbol.hiddenWhen = variable.hidden.text;
    checkRange(compilation, symbol);
    symbol.clash = variable.clash;
    symbol.onBack = variable.onBack;
    const bool hasOrder = symbol.type != textType && symbol.type.kind != Type::Kind::Record;
    if (variable.clash != Variable::Clash::Last && !hasOrder)
        compilation.report(Code::WrongType,
                           Tr::tr("%1 has no least or most, so only the last of its pending changes can win.")
                               .arg(symbol.title));
    symbol.blank = defaultOf(compilation.symbols(), symbol);
    symbol.initial = compilation.valueOf(variable.value, symbol, symbol.blank);
    return symbol;
}

void declareGlobals(Compilation& compilation, const QList<Variable>& variables, bool areSettings)
{
    QList<ValueSymbol>& globals = compilation.symbols().globals;
    for (const Variable& variable : variables) {
        compilation.place = {.item = variable.id};
        globals << declareValue(compilation, variable, static_cast<int>(globals.size()));
        globals.last().isSetting = areSettings;
        compilation.program().initial.globals.push_back(globals.last().initial);
    }
}

engine::AnswerScope scopeOfAnswers(Question::Lasts lasts)
{
    switch (lasts) {
    case Question::Lasts::Turn: return engine::AnswerScope::Turn;
    case Question::Lasts::Game: return engine::AnswerScope::Game;
    case Question::Lasts::Trail: break;
    }
    return engine::AnswerScope::Frame;
}

void declareQuestion(Compilation& compilation, const Question& question)
{
    const QuestionSymbol symbol{symbolOf(question), resolveType(compilation, question.type),
                                declareValues(compilation, question.parameters, 0), question.least,
                                question.most};
    checkRange(compilation, answerTo(symbol));
    if (symbol.type == yesNoType && !question.odds.isEmpty())
        compilation.report(Code::InvalidValue,
                           Tr::tr("A yes-or-no question has no “odds”. Give the “chance” of yes instead."));
    compilation.symbols().questions << symbol;
    compilation.program().questions.push_back(scopeOfAnswers(question.lasts));
}

} // namespace

Symbol symbolOf(const Item& item)
{
    return {item.id, item.name, displayName(item)};
}

void checkName(Compilation& compilation, const QString& name, QSet<QString>& taken, bool usedInExpressions)
{
    if (name.isEmpty())
        compilation.report(Code::InvalidValue, Tr::tr("Something here has no name."));
    else if (taken.contains(name))
        compilation.report(Code::DuplicateName, Tr::tr("The name “%1” is used twice.").arg(name), name);
    else if (usedInExpressions && !isPlainName(name))
        compilation.report(
            Code::InvalidValue,
            Tr::tr("Rules cannot spell “%1”. Use letters, digits and underscores, and avoid dice and "
                   "words such as “and”.")
                .arg(name),
            name);
    taken.insert(name);
}

ValueSymbol answerTo(const QuestionSymbol& question)
{
    return {{question.id, question.name, question.title}, question.type, 0, 0, question.least, question.most};
}

QList<ValueSymbol> declareValues(Compilation& compilation, const QList<Variable>& variables, int firstSlot)
{
    QList<ValueSymbol> symbols;
    for (const Variable& variable : variables)
        symbols << declareValue(compilation, variable, firstSlot++);
    return symbols;
}

void declareData(Compilation& compilation)
{
    const Design& design = compilation.design();
    Symbols& symbols = compilation.symbols();
    checkAllNames(compilation);
    for (const NameList& list : design.lists)
        symbols.lists << ListSymbol{symbolOf(list), list.names};
    declareTables(compilation);
    declareGlobals(compilation, design.settings, true);
    declareGlobals(compilation, design.variables, false);

    for (const Formula& formula : design.formulas) {
        compilation.place = {.item = formula.id};
        symbols.formulas << FormulaSymbol{symbolOf(formula),
                                          declareValues(compilation, formula.parameters, 0)};
    }
    for (const LookupTable& lookup : design.lookups) {
        compilation.place = {.item = lookup.id};
        if (lookup.type)
            resolveType(compilation, *lookup.type);
    }
    for (const Question& question : design.questions) {
        compilation.place = {.item = question.id};
        declareQuestion(compilation, question);
    }
    for (const Event& event : design.events)
        symbols.events << symbolOf(event);
    for (const Clock& clock : design.clocks)
        symbols.clocks << symbolOf(clock);
    if (symbols.clocks.isEmpty())
        symbols.clocks << Symbol{{}, "turn", Tr::tr("Turn")};
    compilation.program().clocks.resize(symbols.clocks.size());
    compilation.program().initial.turns.resize(symbols.clocks.size());
    compilation.program().initial.turns[0] = 1;
}

} // namespace clockmaker::lowering
