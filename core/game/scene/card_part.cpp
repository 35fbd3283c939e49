#include "core/game/scene/parts.h"

namespace clockmaker::game {

scene::Card cardFor(const PlayScene& moment, const scene::Prompt& /*prompt*/)
{
    scene::Card card;
    card.dice = diceCallFor(moment);
    return card;
}

} // namespace clockmaker::game
