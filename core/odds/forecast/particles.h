#pragma once

#include "core/odds/forecast/observations.h"

#include <gmpxx.h>

#include <map>
#include <set>

namespace clockmaker::odds {

/// Identifies a value that the player has not seen. The key is the same in every world.
struct HiddenValueKey {
    int observation = -1; ///< The observation that it follows, or -1 for a starting value.
    int ordinal = 0;
    engine::Site site{};

    auto operator<=>(const HiddenValueKey&) const = default;
};

struct Guess {
    HiddenValueKey unknown;
    engine::Value value = 0;
};

/// One history that a game may have had. Its weight is in proportion to its chance.
struct Particle {
    ObservedPosition played;
    mpq_class weight = 1;
    std::vector<Guess> guesses{};
};

/// A value that an unknown can take in one particle.
struct Fork {
    std::size_t particle = 0;
    Guess guess;
    mpq_class weight;
};

/// How many particles are followed at once.
inline constexpr std::size_t maxParticles = 4'096;

/// If there are more than maxParticles, keeps half that many, by systematic sampling with the same total
/// weight, and returns true. For particles and forks.
template <class Weighted>
bool thin(std::vector<Weighted>& items, dice::Generator& generator)
{
    if (items.size() <= maxParticles)
        return false;
    constexpr std::int64_t grain = 1 << 30;
    double total = 0;
    for (const Weighted& item : items)
        total += item.weight.get_d();
    const double share = 2 * total / maxParticles;
    // In a random order, or the even spacing could fall in step with the values of a die.
    std::vector<std::size_t> order(items.size());
    for (std::size_t index = 0; index < order.size(); ++index) {
        const auto other = static_cast<std::size_t>(generator.below(static_cast<std::int64_t>(index) + 1));
        order[index] = std::exchange(order[other], index);
    }
    std::vector<Weighted> kept;
    double carried = static_cast<double>(generator.below(grain)) / grain;
    for (const std::size_t index : order) {
        carried += items[index].weight.get_d() / share;
        if (const auto copies = static_cast<int>(carried); copies > 0) {
            carried -= copies;
            kept.emplace_back(std::move(items[index])).weight = copies * share;
        }
    }
    items = std::move(kept);
    return true;
}

/// Merges particles that reached the same state by paths that looked alike. Each keeps one of its histories.
void mergeAlike(std::vector<Particle>& particles, dice::Generator& generator);

/// Scales the weights to sum to 1.
void normalise(std::vector<Particle>& particles);

using RuledOut = std::map<HiddenValueKey, std::set<engine::Value>>;

/// Adds the guesses that an observation has clearly refuted: those made only by dead particles, when enough
/// survived to rule out chance. Returns whether there were any.
bool ruleOut(const std::vector<Particle>& survivors, const std::vector<Particle>& dead, RuledOut& ruledOut);

} // namespace clockmaker::odds
