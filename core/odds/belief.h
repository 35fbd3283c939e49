#pragma once

#include "core/base/result.h"
#include "core/compile/compiled_design.h"
#include "core/dice/generator.h"
#include "core/odds/odds.h"

#include <memory>

namespace clockmaker::odds {

/// One possible true state of a game.
struct World {
    engine::State state;
    mpq_class chance;
    /// The hidden starting values and then the secret answers and face-down cards that lead to it, in order.
    std::vector<engine::Value> guesses;
};

/// What a player knows of a game: the worlds consistent with everything seen so far. A forecast starts from
/// this, and never from the game's real position.
struct Belief {
    std::shared_ptr<const CompiledDesign> compiled;
    QStringList texts;
    bool runsPhases = true;
    std::vector<World> worlds; ///< At least one. Their chances sum to 1.
    bool isSampled = false;    ///< There were too many worlds, so these are a sample.
    QList<Assumption> assumptions;

    /// The index of a world, drawn at random by their chances.
    std::size_t draw(dice::Generator& generator) const
    {
        if (worlds.size() == 1)
            return 0;
        constexpr std::int64_t tickets = std::int64_t{1} << 52;
        double left = static_cast<double>(generator.below(tickets)) / tickets;
        std::size_t world = 0;
        while (world + 1 < worlds.size() && (left -= worlds[world].chance.get_d()) >= 0)
            ++world;
        return world;
    }
};

} // namespace clockmaker::odds
