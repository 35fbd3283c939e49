#include "core/game/scene/parts.h"

namespace clockmaker::game {

scene::Progress progressFor(const PlayScene& /*moment*/)
{
    return {};
}

} // namespace clockmaker::game
