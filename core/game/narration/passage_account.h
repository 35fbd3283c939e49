#pragma once

#include "core/game/narration/passage.h"

/// What the journal and the battle report say of a passage, under its heading.
namespace clockmaker::game {

/// False for a step that only led somewhere else, and has nothing but its title to show for it.
bool saysSomething(const Passage& passage);

/// Its questions, each with its answer. One that its title and its result already give is left out.
QString answersIn(const Passage& passage);

/// Its sieve, dice and changes. The same change to several records is said once.
QString accountOf(const Passage& passage);

/// Whom it is for, and how far its loops had got.
QString whereaboutsOf(const Passage& passage);

} // namespace clockmaker::game
