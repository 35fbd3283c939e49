#pragma once

#include "core/compile/compiler.h"
#include "core/game/autoplay.h"
#include "core/game/dashboard/set_up.h"
#include "core/game/dashboard/timeline.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"

namespace clockmaker::testing {

/// A design's first page at the position before anything has run.
inline campaign::PageValues openingOf(const Design& design)
{
    const auto compiled = compile(design);
    return {std::make_shared<const campaign::BoundPage>(compiled, design.dashboard->pages.first()),
            game::Position(compiled, 0)};
}

/// Played by the assumed odds to the end of that many turns.
inline game::Game campaignAfter(const Design& design, int turns, const game::Begin& how = {},
                                std::uint64_t seed = 11)
{
    game::Game played = *game::Game::begin("Campaign", compile(design), seed, how);
    for (int turn = 0; turn < turns; ++turn)
        playOut(played, game::Autoplay::Reach::Turn);
    return played;
}

} // namespace clockmaker::testing
