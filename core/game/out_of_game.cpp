#include "core/game/out_of_game.h"

#include "core/game/script/script.h"
#include "core/game/script/sheet_script.h"

#include <algorithm>

namespace clockmaker::game {

bool isOut(const Position& position, int table, engine::Value record)
{
    if (!position.isPlain(table) || !position.hasRecord(table, record))
        return false;
    const SheetScript& sheet = position.script->sheet(table);
    if (sheet.outWhen)
        return position.machine.evaluate(*sheet.outWhen, {&record, 1}) == 1;
    return std::ranges::any_of(sheet.outColumns, [&](const SheetScript::OutColumn& out) {
        const ValueSymbol& column = position.symbols().tables[table].columns[out.column];
        const engine::Value value = position.valueOf(column, table, record);
        return value != engine::none && (value > 0) == out.whenYes && !position.hides(column, table, record);
    });
}

} // namespace clockmaker::game
