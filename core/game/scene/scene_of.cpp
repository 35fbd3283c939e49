#include "core/game/scene/scene_of.h"

#include "core/game/scene/parts.h"

namespace clockmaker::game {

scene::Scene sceneOf(const Game& game, engine::TrailId wanted, bool programPlays)
{
    const Moment moment(game, wanted, programPlays);
    scene::Prompt prompt = promptFor(moment);
    scene::Card card = cardFor(moment, prompt);
    return {std::move(card), std::move(prompt), routeFor(moment), progressFor(moment), piecesFor(moment)};
}

} // namespace clockmaker::game
