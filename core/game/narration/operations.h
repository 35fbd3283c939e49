#pragma once

#include "core/game/journal/entry.h"
#include "core/game/narration/narrator.h"

namespace clockmaker::game {

/// The compiled designs of a game, by revision. Returns null for one that the game does not have.
using Revisions = std::function<std::shared_ptr<const CompiledDesign>(int revision)>;

/// Applies an operation and runs until the next request; or refuses it and changes nothing. Play and replay
/// both use this, so a journal can never do what a player could not.
Failure perform(Position& position, const Entry& made, EntryId entry, Narrator& narrator,
                const Revisions& revisions);

} // namespace clockmaker::game
