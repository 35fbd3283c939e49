#pragma once

#include "core/game/position.h"
#include "core/scene/pieces.h"

namespace clockmaker::game {

/// `index` is the symbol's among the globals, or among its table's columns.
scene::ValueColumn valueColumnOf(const Position& position, const ValueSymbol& symbol, int index);

/// A variable, or a column of `table`, as the player may see it.
scene::PieceValue pieceValueOf(const Position& position, const ValueSymbol& symbol, int table = -1,
                               engine::Value record = engine::none);

/// Every column of a sheet or a deck: a deck's piles or a track's place, and then its own.
std::vector<scene::ValueColumn> allColumnsOf(const Position& position, int table);

/// With a cell for each of `columns`. `place` is the record's among those present, from 1.
scene::Roster::Row rosterRowOf(const Position& position, int table,
                               const std::vector<scene::ValueColumn>& columns, engine::Value record,
                               engine::Value place);

} // namespace clockmaker::game
