#include "core/game/scene/moves.h"

namespace clockmaker::game {

Result<GameOperation> operationOf(const Game& /*game*/, const scene::TakeAction& /*move*/)
{
    return Error{};
}

Result<GameOperation> operationOf(const Game& /*game*/, const scene::Again& /*move*/)
{
    return Error{};
}

} // namespace clockmaker::game
