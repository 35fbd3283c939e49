#include "core/game/scene/moves.h"

namespace clockmaker::game {

Result<GameOperation> operationOf(const Game& /*game*/, const scene::SetValue& /*move*/)
{
    return Error{};
}

} // namespace clockmaker::game
