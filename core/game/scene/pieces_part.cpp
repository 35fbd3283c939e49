#include "core/game/scene/parts.h"

namespace clockmaker::game {

scene::Pieces piecesFor(const PlayScene& /*moment*/)
{
    return {};
}

} // namespace clockmaker::game
