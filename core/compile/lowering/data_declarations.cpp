#include "core/base/tr.h"
#include "core/compile/lowering/passes.h"
#include "core/engine/tables.h"
#include "core/expression/spelling.h"

namespace clockmaker::lowering {
namespace {

using TableKind = engine::TableLayout::Kind;
using engine::Value;

Symbol symbolOf(const Item& item)
{
    return {item.id, item.name, displayName(item)};
}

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
    together(true, design.settings, design.variables, design.formulas, design.questions);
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

void addTable(Compilation& compilation, const Item& item, qsizetype columns, TableKind kind)
{
    engine::Program& program = compilation.program();
    compilation.symbols().tables << TableSymbol{symbolOf(item)};
    const auto width = static_cast<std::int32_t>(engine::RecordTable::FirstOwn + columns);
    program.tables.push_back({.kind = kind, .newRecord = std::vector<Value>(width)});
    program.tables.back().newRecord[engine::RecordTable::Present] = 1;
    program.initial.tables.push_back({.width = width});
}

void addDeck(Compilation& compilation, const Deck& deck)
{
    engine::Program& program = compilation.program();
    addTable(compilation, deck, deck.columns.size(), TableKind::Cards);
    compilation.place = {.item = deck.id};
    TableSymbol& symbol = compilation.symbols().tables.last();
    symbol.deck = static_cast<int>(program.decks.size());
    symbol.piles = pilesOf(deck);
    if (symbol.piles != deck.piles)
        compilation.report(Code::InvalidValue, Tr::tr("A deck needs from 2 to %1 piles.").arg(maxPiles));
    const engine::DeckLayout layout{
        static_cast<std::int32_t>(program.tables.size() - 1), static_cast<std::int32_t>(symbol.piles.size()),
        static_cast<std::int32_t>(std::min<qsizetype>(deck.cards.size(), engine::maxRecords)),
        static_cast<std::int32_t>(program.initial.cards.size())};
    program.decks.push_back(layout);
    program.initial.cards.resize(layout.indexOf(layout.piles, 0));
}

bool isPairSheet(const Design& design, int table)
{
    const Sheet* sheet = sheetAt(design, table);
    return sheet && sheet->kind != Sheet::Kind::Plain;
}

void findPairBase(Compilation& compilation, int table)
{
    if (!isPairSheet(compilation.design(), table))
        return;
    const Sheet& sheet = compilation.design().sheets[table];
    engine::TableLayout& layout = compilation.program().tables[table];
    layout.of = pairBaseOf(compilation.design(), table);
    if (compilation.findSheet(sheet.of) >= 0 && layout.of < 0)
        compilation.report(Code::WrongType, Tr::tr("Pairs can only be made of a plain sheet."),
                           sheet.of.text);
    if (layout.of >= 0)
        layout.kind = sheet.kind == Sheet::Kind::Directed ? TableKind::Directed : TableKind::Symmetric;
}

std::size_t cellCount(const engine::State& state)
{
    std::size_t count = 0;
    for (const engine::RecordTable& table : state.tables)
        count += table.cells.size();
    return count;
}

void addNamedRecords(Compilation& compilation, int table)
{
    constexpr std::size_t maxCells = 10'000'000;
    if (isPairSheet(compilation.design(), table))
        return;
    engine::Program& program = compilation.program();
    TableSymbol& symbol = compilation.symbols().tables[table];
    QSet<QString> taken;
    for (const Record& record : tableAt(compilation.design(), table).records) {
        const bool isFull = cellCount(program.initial) > maxCells;
        const Value added = isFull ? engine::none : engine::addRecord(program, program.initial, table);
        if (added == engine::none) {
            compilation.report(
                Code::OverLimit,
                isFull
                    ? Tr::tr("Sheets, pairs and decks can begin with at most %L1 cells in all.").arg(maxCells)
                    : Tr::tr("A sheet can have at most %L1 records or pairs.").arg(engine::maxRecords));
            // A deck is left with the cards that it has.
            if (symbol.deck >= 0)
                program.decks[symbol.deck].cards = static_cast<std::int32_t>(symbol.records.size());
            return;
        }
        if (!record.name.isEmpty())
            checkName(compilation, record.name, taken, false);
        program.initial.tables[table].cell(added, engine::RecordTable::NameText) =
            compilation.internText(record.name);
        symbol.records << record.id;
    }
}

void declareColumns(Compilation& compilation, int table)
{
    const QList<ValueSymbol> columns = declareValues(
        compilation, tableAt(compilation.design(), table).columns, engine::RecordTable::FirstOwn);
    compilation.symbols().tables[table].columns = columns;
    engine::RecordTable& cells = compilation.program().initial.tables[table];
    QSet<QString> taken;
    for (const ValueSymbol& column : columns) {
        checkName(compilation, column.name, taken, true);
        compilation.program().tables[table].newRecord[column.slot] = column.initial;
        for (Value record = 0; record < cells.size(); ++record)
            cells.cell(record, column.slot) = column.initial;
    }
}

Value pairOf(Compilation& compilation, int table, const Record& record)
{
    const engine::TableLayout& layout = compilation.program().tables[table];
    const ValueSymbol member{.type = recordType(layout.of)};
    const int errors = compilation.errorCount();
    const Value first = compilation.valueOf(record.first, member, engine::none);
    const Value second = compilation.valueOf(record.second, member, engine::none);
    const Value pair = engine::pairRecord(layout.kind, first, second);
    if (pair == engine::none && layout.of >= 0 && errors == compilation.errorCount())
        compilation.report(Code::InvalidValue, Tr::tr("A pair needs two different records."),
                           record.first.text);
    return pair;
}

void fillCells(Compilation& compilation, int table)
{
    engine::RecordTable& cells = compilation.program().initial.tables[table];
    const bool holdsPairs = isPairSheet(compilation.design(), table);
    Value position = 0;
    for (const Record& record : tableAt(compilation.design(), table).records) {
        const Value index = holdsPairs ? pairOf(compilation, table, record) : position++;
        if (index == engine::none || index >= cells.size())
            continue;
        for (const Cell& cell : record.cells) {
            if (const ValueSymbol* column = compilation.findOwnColumn(table, cell.column))
                cells.cell(index, column->slot) = compilation.valueOf(cell.value, *column, column->initial);
        }
    }
}

/// Tables are built in passes, because a column's type or value may name a record of any other.
void declareTables(Compilation& compilation)
{
    for (const Sheet& sheet : compilation.design().sheets)
        addTable(compilation, sheet, sheet.columns.size(), TableKind::Plain);
    for (const Deck& deck : compilation.design().decks)
        addDeck(compilation, deck);
    for (const auto pass : {findPairBase, addNamedRecords, declareColumns, fillCells}) {
        for (int table = 0; table < compilation.symbols().tables.size(); ++table) {
            compilation.place = {.item = compilation.symbols().tables.at(table).id};
            pass(compilation, table);
        }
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
