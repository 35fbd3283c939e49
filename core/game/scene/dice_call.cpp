#include "core/game/scene/parts.h"

namespace clockmaker::game {

std::optional<scene::DiceCall> diceCallFor(const PlayScene& /*moment*/)
{
    return {};
}

} // namespace clockmaker::game
