#include "core/base/tr.h"
#include "core/game/face_down.h"
#include "core/game/scene/moves.h"

namespace clockmaker::game {

Result<GameOperation> operationOf(const Game& game, const scene::SetValue& move)
{
    const Position& position = game.position();
    const Symbols& symbols = position.symbols();
    const Error missing{Tr::tr("That is not part of this game.")};
    const bool isCell = move.table >= 0;
    if (isCell && (move.table >= symbols.tables.size() || !position.hasRecord(move.table, move.record)))
        return missing;
    const QList<ValueSymbol>& values = isCell ? symbols.tables[move.table].columns : symbols.globals;
    if (move.index < 0 || move.index >= values.size())
        return missing;
    if (isUnseen(position, values[move.index], move.table, move.record))
        return Error{Tr::tr("That value is hidden until the rules reveal it.")};
    SetTo set{values[move.index].id, {QString::fromStdString(move.value)}};
    if (isCell) {
        set.sheet = symbols.tables[move.table].id;
        set.record = move.record;
    }
    return GameOperation(Correction{{set}});
}

} // namespace clockmaker::game
