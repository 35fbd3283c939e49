#pragma once

#include "core/game/lines.h"
#include "core/scene/prompt.h"

namespace clockmaker::game {

/// The lines as offers, with "None of these" after them. There must be at least one.
scene::Prompt listPrompt(const Position& position, const QList<Line>& lines);

/// The offers that the letters for yes and for no take.
scene::Offer yesOffer(scene::Move move);
scene::Offer noOffer(scene::Move move);

} // namespace clockmaker::game
