#pragma once

#include "core/game/scene/pieces/highlights.h"
#include "core/scene/pieces.h"

/// Each function makes one kind of piece.
namespace clockmaker::game {

/// At most `mostRows` records of a plain sheet, among them the one that is acting.
scene::Roster rosterOf(const Position& position, int table, const Highlights& highlights, qsizetype mostRows);

/// `seen` is PieceLog::cardsSeen() for the deck.
scene::Piles pilesOf(const Position& position, int table, const QList<engine::Value>& seen);

scene::GameMap gameMapOf(const Position& position, int links, const Highlights& highlights = {});

} // namespace clockmaker::game
