#include "core/game/scene/parts.h"

namespace clockmaker::game {

scene::Prompt promptFor(const PlayScene& moment)
{
    scene::Prompt prompt;
    if (!moment.position.request.wantsAnswer())
        offerWayOn(prompt, moment);
    return prompt;
}

} // namespace clockmaker::game
