#pragma once

#include "core/game/journal/entry.h"
#include "core/game/narration/narrator.h"

namespace clockmaker::game {

/// The compiled designs of a game, by revision. Null for one that the game does not have.
using Revisions = std::function<std::shared_ptr<const CompiledDesign>(int revision)>;

/// Does a deed and runs on until something is needed; or refuses it and changes nothing.
/// Play and replay both go through here, so a journal can never do what a player could not.
Failure perform(Position& position, const Entry& made, EntryId entry, Narrator& narrator,
                const Revisions& revisions);

} // namespace clockmaker::game
