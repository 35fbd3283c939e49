#pragma once

#include "core/game/game.h"

namespace clockmaker::odds {

using NumberedEntries = QList<std::pair<game::EntryId, game::Entry>>;

/// A game's entries as they would be if the program had held the cards. A player with real cards gives a
/// back, and names the card in a later entry; here the first entry has the card, and the second is gone. A
/// card that he has seen is given by him. Nothing if the journal cannot be replayed.
std::optional<NumberedEntries> entriesWithoutStandIns(const game::Game& game);

} // namespace clockmaker::odds
