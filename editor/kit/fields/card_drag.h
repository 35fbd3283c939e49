#pragma once

#include "editor/kit/fields/list_form.h"

namespace clockmaker {

class Card;

/// Lets a card be dragged on to another with the same parent, whose place it then takes.
void enableCardDragging(Card* card, const ListMove& move);

} // namespace clockmaker
