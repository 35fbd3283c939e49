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

/// Tables are built in passes, because a column's type or value may name a record of any other.
class TableBuilder {
public:
    explicit TableBuilder(Compilation& compilation)
        : m_compilation(compilation), m_symbols(compilation.symbols().tables),
          m_program(compilation.program())
    {}

    void build()
    {
        for (const Sheet& sheet : m_compilation.design().sheets)
            addTable(sheet, sheet.columns, TableKind::Plain);
        for (const Deck& deck : m_compilation.design().decks)
            addDeck(deck);
        forEachTable(&TableBuilder::findPairBase);
        forEachTable(&TableBuilder::addNamedRecords);
        forEachTable(&TableBuilder::declareColumns);
        forEachTable(&TableBuilder::fillCells);
    }

private:
    void forEachTable(void (TableBuilder::*pass)(int))
    {
        for (int table = 0; table < m_symbols.size(); ++table) {
            m_compilation.place = {.item = m_symbols[table].id};
            (this->*pass)(table);
        }
    }

    void addTable(const Item& item, const QList<Variable>& columns, TableKind kind)
    {
        m_symbols << TableSymbol{symbolOf(item)};
        const auto width = static_cast<std::int32_t>(engine::RecordTable::FirstOwn + columns.size());
        m_program.tables.push_back({.kind = kind, .newRecord = std::vector<Value>(width)});
        m_program.tables.back().newRecord[engine::RecordTable::Present] = 1;
        m_program.initial.tables.push_back({.width = width});
    }

    void addDeck(const Deck& deck)
    {
        addTable(deck, deck.columns, TableKind::Cards);
        m_compilation.place = {.item = deck.id};
        if (pilesOf(deck) != deck.piles)
            m_compilation.report(Code::InvalidValue,
                                 Tr::tr("A deck needs from 2 to %1 piles.").arg(maxPiles));
        TableSymbol& symbol = m_symbols.last();
        symbol.deck = static_cast<int>(m_program.decks.size());
        symbol.piles = pilesOf(deck);
        const engine::DeckLayout layout{
            static_cast<std::int32_t>(m_symbols.size() - 1), static_cast<std::int32_t>(symbol.piles.size()),
            static_cast<std::int32_t>(std::min<qsizetype>(deck.cards.size(), engine::maxRecords)),
            static_cast<std::int32_t>(m_program.initial.cards.size())};
        m_program.decks.push_back(layout);
        m_program.initial.cards.resize(layout.indexOf(layout.piles, 0));
    }

    bool isPairSheet(int table) const
    {
        const Sheet* sheet = sheetAt(m_compilation.design(), table);
        return sheet && sheet->kind != Sheet::Kind::Plain;
    }

    void findPairBase(int table)
    {
        if (!isPairSheet(table))
            return;
        const Sheet& sheet = m_compilation.design().sheets[table];
        const int base = pairBaseOf(m_compilation.design(), table);
        if (m_compilation.findSheet(sheet.of) >= 0 && base < 0) {
            m_compilation.report(Code::WrongType, Tr::tr("Pairs can only be made of a plain sheet."),
                                 sheet.of.text);
        } else if (base >= 0) {
            m_program.tables[table].kind =
                sheet.kind == Sheet::Kind::Directed ? TableKind::Directed : TableKind::Symmetric;
            m_program.tables[table].of = base;
        }
    }

    std::size_t cellCount() const
    {
        std::size_t count = 0;
        for (const engine::RecordTable& table : m_program.initial.tables)
            count += table.cells.size();
        return count;
    }

    /// Reports why a table takes no more records. A deck is left with the cards that it has.
    void stopAdding(int table, const QString& cause)
    {
        m_compilation.report(Code::OverLimit, cause);
        if (const int deck = m_symbols[table].deck; deck >= 0)
            m_program.decks[deck].cards = static_cast<std::int32_t>(m_symbols[table].records.size());
    }

    void addNamedRecords(int table)
    {
        constexpr std::size_t maxCells = 10'000'000;
        if (isPairSheet(table))
            return;
        QSet<QString> taken;
        for (const Record& record : tableAt(m_compilation.design(), table).records) {
            if (cellCount() > maxCells) {
                stopAdding(
                    table,
                    Tr::tr("Sheets, pairs and decks can begin with at most %L1 cells in all.").arg(maxCells));
                return;
            }
            const Value added = engine::addRecord(m_program, m_program.initial, table);
            if (added == engine::none) {
                stopAdding(table,
                           Tr::tr("A sheet can have at most %L1 records or pairs.").arg(engine::maxRecords));
                return;
            }
            if (!record.name.isEmpty())
                checkName(m_compilation, record.name, taken, false);
            m_program.initial.tables[table].cell(added, engine::RecordTable::NameText) =
                m_compilation.internText(record.name);
            m_symbols[table].records << record.id;
        }
    }

    void declareColumns(int table)
    {
        const QList<ValueSymbol> columns = declareValues(
            m_compilation, tableAt(m_compilation.design(), table).columns, engine::RecordTable::FirstOwn);
        m_symbols[table].columns = columns;
        engine::RecordTable& cells = m_program.initial.tables[table];
        QSet<QString> taken;
        for (const ValueSymbol& column : columns) {
            checkName(m_compilation, column.name, taken, true);
            m_program.tables[table].newRecord[column.slot] = column.initial;
            for (Value record = 0; record < cells.size(); ++record)
                cells.cell(record, column.slot) = column.initial;
        }
    }

    Value pairOf(int table, const Record& record)
    {
        const engine::TableLayout& layout = m_program.tables[table];
        const ValueSymbol member{.type = recordType(layout.of)};
        const int errors = m_compilation.errorCount();
        const Value first = m_compilation.valueOf(record.first, member, engine::none);
        const Value pair = engine::pairRecord(layout.kind, first,
                                              m_compilation.valueOf(record.second, member, engine::none));
        if (pair == engine::none && layout.of >= 0 && errors == m_compilation.errorCount())
            m_compilation.report(Code::InvalidValue, Tr::tr("A pair needs two different records."),
                                 record.first.text);
        return pair;
    }

    void fillCells(int table)
    {
        engine::RecordTable& cells = m_program.initial.tables[table];
        Value position = 0;
        for (const Record& record : tableAt(m_compilation.design(), table).records) {
            const Value index = isPairSheet(table) ? pairOf(table, record) : position++;
            if (index == engine::none || index >= cells.size())
                continue;
            for (const Cell& cell : record.cells) {
                if (const ValueSymbol* column = m_compilation.findOwnColumn(table, cell.column))
                    cells.cell(index, column->slot) =
                        m_compilation.valueOf(cell.value, *column, column->initial);
            }
        }
    }

    Compilation& m_compilation;
    QList<TableSymbol>& m_symbols;
    engine::Program& m_program;
};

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
    TableBuilder(compilation).build();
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
