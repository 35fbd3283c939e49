#include "core/game/scene/parts.h"

namespace clockmaker::game {

void offerWayOn(scene::Prompt& prompt, const PlayScene& moment)
{
    prompt.main = {{"Next turn", scene::NextTurn{moment.clock}}, "next"};
}

} // namespace clockmaker::game
