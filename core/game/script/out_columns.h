#pragma once

#include "core/game/script/sheet_script.h"

namespace clockmaker::game {

/// The columns of a plain sheet that put a record out of the game, judged by what the rules do and never by
/// a name. The rules must change such a column one way only, and every Pick and Each of the sheet must pass
/// over the records that it has been changed for. A yes/no that is left to the player counts too, if
/// every record begins alike. The set-up does not count. In doubt there is none.
std::vector<SheetScript::OutColumn> inferOutColumns(const CompiledDesign& compiled, int table);

} // namespace clockmaker::game
