#include "core/compile/lowering/roll_table.h"

#include <map>

namespace clockmaker::lowering {

engine::RollTable rollTableOf(const QList<RowFaces>& rows, RollRule::OffTable offTable)
{
    using engine::Band;
    constexpr engine::Value lowest = engine::none;
    constexpr engine::Value highest = std::numeric_limits<engine::Value>::max();

    // At each roll where anything changes: the rows whose ranges begin (+1) or have just ended (-1).
    std::map<engine::Value, std::vector<std::pair<engine::Address, int>>> edges{{lowest, {}}};
    engine::Address otherwise = Band::noRow;
    for (const auto& [row, ranges] : rows) {
        for (const auto& [low, high] : ranges) {
            if (!low && !high) {
                otherwise = otherwise == Band::noRow ? row : otherwise;
                continue;
            }
            edges[low.value_or(lowest)].emplace_back(row, 1);
            if (high)
                edges[*high + 1].emplace_back(row, -1);
        }
    }

    engine::RollTable table;
    std::map<engine::Address, int> covering;
    for (const auto& [from, changes] : edges) {
        for (const auto& [row, change] : changes) {
            covering[row] += change;
            if (covering[row] == 0)
                covering.erase(row);
        }
        if (!table.empty())
            table.back().high = from - 1;
        const engine::Address only = covering.empty() ? otherwise : covering.begin()->first;
        table.push_back({from, highest, covering.size() > 1 ? Band::severalRows : only});
    }
    if (offTable == RollRule::OffTable::EndRow && table.size() > 1) {
        if (table.front().row == Band::noRow)
            table.front().row = table[1].row;
        if (table.back().row == Band::noRow)
            table.back().row = table[table.size() - 2].row;
    }
    return table;
}

} // namespace clockmaker::lowering
