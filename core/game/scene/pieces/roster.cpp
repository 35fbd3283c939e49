#include "core/base/tr.h"
#include "core/game/record_keys.h"
#include "core/game/scene/pieces/piece_kinds.h"
#include "core/game/scene/pieces/piece_values.h"
#include "core/game/scene/return_types.h"
#include "core/game/script/script.h"
#include "core/game/script/sheet_script.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

constexpr std::size_t mostRosterColumns = 10;

enum class ColumnRank { Decisive, Changing, Fixed, Unused, Alike, Hidden };

/// It goes by the design's values, so that a correction does not move its column from under the pointer.
bool beginsAlike(const engine::RecordTable& initial, int slot)
{
    for (engine::Value record = 1; record < initial.size(); ++record) {
        if (initial.cell(record, slot) != initial.cell(0, slot))
            return false;
    }
    return true;
}

/// It reads only what the player may see, or the order of the columns would tell.
ColumnRank rankOf(const Position& position, int table, const scene::ValueColumn& column,
                  const QList<engine::Value>& records)
{
    if (column.kind == scene::ValueColumn::Kind::Place)
        return ColumnRank::Decisive;
    const ValueSymbol& symbol = position.symbols().tables[table].columns[column.index];
    QList<engine::Value> values;
    for (const engine::Value record : records) {
        if (!position.hides(symbol, table, record))
            values << position.valueOf(symbol, table, record);
    }
    if (values.isEmpty())
        return ColumnRank::Hidden;
    if (position.script->sheet(table).decidingColumns.contains(column.index))
        return ColumnRank::Decisive;
    if (values.count(engine::none) == values.size())
        return ColumnRank::Unused;
    if (symbol.isChanged)
        return ColumnRank::Changing;
    return symbol.hiddenWhen.isEmpty() &&
                   beginsAlike(position.compiled->program.initial.tables[table], symbol.slot)
               ? ColumnRank::Alike
               : ColumnRank::Fixed;
}

std::vector<scene::ValueColumn> rankedColumns(const Position& position, int table,
                                              const QList<engine::Value>& records)
{
    std::multimap<ColumnRank, scene::ValueColumn> ranked;
    for (scene::ValueColumn& column : allColumnsOf(position, table)) {
        if (const ColumnRank rank = rankOf(position, table, column, records); rank != ColumnRank::Hidden)
            ranked.emplace(rank, std::move(column));
    }
    std::vector<scene::ValueColumn> columns;
    columns.reserve(mostRosterColumns);
    for (auto& [rank, column] : ranked) {
        if (columns.size() < mostRosterColumns)
            columns.push_back(std::move(column));
    }
    return columns;
}

} // namespace

SceneRoster rosterOf(const Position& position, int table, const Highlights& highlights, qsizetype mostRows)
{
    const QList<engine::Value> all = position.records(table);
    const qsizetype first =
        std::max<qsizetype>(0, all.indexOf(highlights.acting(table))) / mostRows * mostRows;
    const QList<engine::Value> records = all.mid(first, mostRows);
    const QList<engine::Value> keys = recordKeys(position, table);
    const QList<ValueSymbol>& symbols = position.symbols().tables[table].columns;
    scene::Roster roster{.columns = rankedColumns(position, table, records), .rows = {}};
    roster.rows.reserve(static_cast<std::size_t>(records.size()));
    for (const engine::Value record : records) {
        scene::Roster::Row row =
            rosterRowOf(position, table, roster.columns, record, first + std::ssize(roster.rows) + 1);
        row.key = std::to_string(keys[record]);
        row.isActing = record == highlights.acting(table);
        row.isNew = highlights.isAdded(table, record);
        for (std::size_t index = 0; index < row.cells.size(); ++index) {
            const scene::ValueColumn& column = roster.columns[index];
            const bool isPlace = column.kind == scene::ValueColumn::Kind::Place;
            row.cells[index].isChanged =
                !row.cells[index].isUnseen &&
                highlights.isChanged(isPlace ? Tr::tr("Place") : symbols[column.index].title, table, record);
        }
        roster.rows.push_back(std::move(row));
    }
    if (const auto beyond = static_cast<int>(all.size() - records.size()); beyond > 0)
        roster.beyond = Tr::tr("%n more on the whole sheet", nullptr, beyond).toStdString();
    return roster;
}

} // namespace clockmaker::game
