#include "core/engine/tables.h"

#include "core/engine/link_map.h"

#include <algorithm>

namespace clockmaker::engine {
namespace {

Value appendRecord(RecordTable& table, const TableLayout& layout)
{
    table.cells.insert(table.cells.end(), layout.newRecord.begin(), layout.newRecord.end());
    if (layout.isOrdered)
        table.order.push_back(table.size() - 1);
    return table.size() - 1;
}

bool isPresent(const RecordTable& table, Value record)
{
    return table.cell(record, RecordTable::Present) != 0;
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

Value pairRecord(const TableLayout& layout, Value first, Value second)
{
    if (first == second || first == none || second == none)
        return none;
    if (layout.links)
        return layout.links->linkBetween(first, second);
    // Pairs are grouped by their later record, so that adding a record only ever appends.
    const auto [earlier, later] = std::minmax(first, second);
    if (layout.kind == TableLayout::Kind::Symmetric)
        return (later * (later - 1) / 2) + earlier;
    return (later * (later - 1)) + earlier + (first == later ? later : 0);
}

bool hasAllPairs(const Program& program, std::int32_t table)
{
    return std::ranges::any_of(program.tables,
                               [table](const TableLayout& other) { return other.holdsAllPairsOf(table); });
}

Value addRecord(const Program& program, State& state, std::int32_t table)
{
    RecordTable& base = state.tables[table];
    if (base.size() * (hasAllPairs(program, table) ? base.size() + 1 : 1) >= maxRecords)
        return none;
    const Value record = appendRecord(base, program.tables[table]);
    for (std::size_t other = 0; other < program.tables.size(); ++other) {
        if (program.tables[other].holdsAllPairsOf(table))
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

std::vector<Value> presentRecords(const RecordTable& table)
{
    std::vector<Value> records;
    for (Value position = 0; position < table.size(); ++position) {
        if (const Value record = table.order.empty() ? position : table.order[position];
            isPresent(table, record))
            records.push_back(record);
    }
    return records;
}

Value placeOf(const RecordTable& table, Value record)
{
    if (record == none || !isPresent(table, record))
        return none;
    return 1 + std::count_if(table.order.begin(), std::ranges::find(table.order, record),
                             [&table](Value earlier) { return isPresent(table, earlier); });
}

Value recordAt(const RecordTable& table, Value place)
{
    Value passed = 0;
    for (const Value record : table.order) {
        if (isPresent(table, record) && ++passed == place)
            return record;
    }
    return none;
}

void moveRecord(RecordTable& table, Value record, Value place)
{
    if (!isPresent(table, record))
        return;
    std::erase(table.order, record);
    table.order.insert(std::ranges::find(table.order, recordAt(table, std::max<Value>(place, 1))), record);
}

} // namespace clockmaker::engine
