// Sheets and decks, with their opening records.

#include "core/base/tr.h"
#include "core/compile/lowering/passes.h"
#include "core/engine/tables.h"

namespace clockmaker::lowering {
namespace {

using TableKind = engine::TableLayout::Kind;
using engine::Value;

void addTable(Compilation& compilation, const Item& item, qsizetype columns, TableKind kind)
{
    engine::Program& program = compilation.program();
    compilation.symbols().tables << TableSymbol{symbolOf(item)};
    const auto width = static_cast<std::int32_t>(engine::RecordTable::FirstOwn + columns);
    program.tables.push_back({.kind = kind, .newRecord = std::vector<Value>(width)});
    program.tables.back().newRecord[engine::RecordTable::Present] = 1;
    program.initial.tables.push_back({.width = width});
}

void addSheet(Compilation& compilation, const Sheet& sheet)
{
    addTable(compilation, sheet, sheet.columns.size(), TableKind::Plain);
    compilation.place = {.item = sheet.id};
    const bool isPlain = sheet.kind == Sheet::Kind::Plain;
    compilation.program().tables.back().isOrdered = sheet.ordered && isPlain;
    if (sheet.ordered && !isPlain)
        compilation.report(Code::InvalidValue, Tr::tr("Only a plain sheet can be kept in order."));
    if (!sheet.cost.isEmpty() && sheet.kind != Sheet::Kind::Links)
        compilation.report(Code::InvalidValue, Tr::tr("Only a sheet of links has a cost."), sheet.cost.text);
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
    for (const Name& name : deck.faceDown) {
        if (const int pile = compilation.findPile(layout.table, name, 0); pile > 0)
            symbol.faceDownPiles << pile;
    }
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
        compilation.report(Code::WrongType,
                           sheet.kind == Sheet::Kind::Links
                               ? Tr::tr("Links can only join the records of a plain sheet.")
                               : Tr::tr("Pairs can only be made of a plain sheet."),
                           sheet.of.text);
    if (layout.of >= 0 && sheet.kind == Sheet::Kind::Links)
        layout.kind = TableKind::Links;
    else if (layout.of >= 0)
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
    const Value pair = engine::pairRecord(layout, first, second);
    if (pair == engine::none && layout.of >= 0 && errors == compilation.errorCount())
        compilation.report(Code::InvalidValue, Tr::tr("A pair needs two different records."),
                           record.first.text);
    return pair;
}

void fillCells(Compilation& compilation, int table)
{
    engine::RecordTable& cells = compilation.program().initial.tables[table];
    const bool holdsPairs = isPairSheet(compilation.design(), table);
    const bool holdsLinks = compilation.program().tables[table].kind == TableKind::Links;
    const QList<ItemId>& links = compilation.symbols().tables.at(table).links;
    Value position = 0;
    for (const Record& record : tableAt(compilation.design(), table).records) {
        // A link that was refused has no record.
        if (holdsLinks && (position == links.size() || links[position] != record.id))
            continue;
        const Value index = holdsPairs && !holdsLinks ? pairOf(compilation, table, record) : position++;
        if (index == engine::none || index >= cells.size())
            continue;
        for (const Cell& cell : record.cells) {
            if (const ValueSymbol* column = compilation.findOwnColumn(table, cell.column))
                cells.cell(index, column->slot) = compilation.valueOf(cell.value, *column, column->initial);
        }
    }
}

} // namespace

/// Tables are built in passes, because a column's type or value may name a record of any other.
void declareTables(Compilation& compilation)
{
    for (const Sheet& sheet : compilation.design().sheets)
        addSheet(compilation, sheet);
    for (const Deck& deck : compilation.design().decks)
        addDeck(compilation, deck);
    for (const auto pass :
         {findPairBase, addNamedRecords, declareLinks, declareColumns, fillCells, checkCosts}) {
        for (int table = 0; table < compilation.symbols().tables.size(); ++table) {
            compilation.place = {.item = compilation.symbols().tables.at(table).id};
            pass(compilation, table);
        }
    }
}

} // namespace clockmaker::lowering
