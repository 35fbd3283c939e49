#include "core/engine/tables.h"

#include <algorithm>
#include <numeric>

namespace clockmaker::engine {
namespace {

Value appendRecord(RecordTable& table, const TableLayout& layout)
{
    table.cells.insert(table.cells.end(), layout.newRecord.begin(), layout.newRecord.end());
    return table.size() - 1;
}

/// Appends the pairs of `newest` with every earlier record, in the order that pairRecord() expects.
void appendPairs(RecordTable& pairs, const TableLayout& layout, const RecordTable& base, Value newest)
{
    const auto append = [&](Value first, Value second) {
        const Value pair = appendRecord(pairs, layout);
        pairs.cell(pair, RecordTable::Present) = base.cell(std::min(first, second), RecordTable::Present);
        pairs.cell(pair, RecordTable::First) = first;
        pairs.cell(pair, RecordTable::Second) = second;
    };
    for (Value earlier = 0; earlier < newest; ++earlier)
        append(earlier, newest);
    for (Value earlier = 0; earlier < newest && layout.kind == TableLayout::Kind::Directed; ++earlier)
        append(newest, earlier);
}

} // namespace

Value pairRecord(TableLayout::Kind kind, Value first, Value second)
{
    if (first == second || first == none || second == none)
        return none;
    // Pairs are grouped by their later record, so that adding a record only ever appends.
    const auto [earlier, later] = std::minmax(first, second);
    if (kind == TableLayout::Kind::Symmetric)
        return (later * (later - 1) / 2) + earlier;
    return (later * (later - 1)) + earlier + (first == later ? later : 0);
}

Value addRecord(const Program& program, State& state, std::int32_t table)
{
    RecordTable& base = state.tables[table];
    const bool hasPairs = std::ranges::find(program.tables, table, &TableLayout::of) != program.tables.end();
    if (base.size() * (hasPairs ? base.size() + 1 : 1) >= maxRecords)
        return none;
    const Value record = appendRecord(base, program.tables[table]);
    for (std::size_t other = 0; other < program.tables.size(); ++other) {
        if (program.tables[other].of == table)
            appendPairs(state.tables[other], program.tables[other], base, record);
    }
    return record;
}

void removeRecord(const Program& program, State& state, std::int32_t table, Value record)
{
    state.tables[table].cell(record, RecordTable::Present) = 0;
    for (std::size_t other = 0; other < program.tables.size(); ++other) {
        RecordTable& pairs = state.tables[other];
        for (Value pair = 0; program.tables[other].of == table && pair < pairs.size(); ++pair) {
            if (pairs.cell(pair, RecordTable::First) == record ||
                pairs.cell(pair, RecordTable::Second) == record)
                pairs.cell(pair, RecordTable::Present) = 0;
        }
    }
}

Value pileSize(const State& state, const DeckLayout& deck, Value pile)
{
    const auto first = state.cards.begin() + static_cast<std::ptrdiff_t>(deck.indexOf(pile, 0));
    return std::accumulate(first, first + deck.cards, Value{0});
}

} // namespace clockmaker::engine
