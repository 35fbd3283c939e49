#include "core/odds/forecast/particles.h"

#include <cmath>
#include <unordered_map>

namespace clockmaker::odds {

void mergeAlike(std::vector<Particle>& particles, dice::Generator& generator)
{
    constexpr std::int64_t grain = 1 << 30;
    std::vector<Particle> merged;
    std::unordered_multimap<std::size_t, std::size_t> byHash;
    for (Particle& particle : particles) {
        const engine::State& state = particle.played.position.state();
        const std::size_t hash = engine::hashOf(state) ^ particle.played.told;
        const auto [first, last] = byHash.equal_range(hash);
        const auto twin = std::find_if(first, last, [&](const auto& known) {
            const ObservedPosition& other = merged[known.second].played;
            return other.told == particle.played.told && other.position.state() == state &&
                   other.position.decoys == particle.played.position.decoys;
        });
        if (twin == last) {
            byHash.emplace(hash, merged.size());
            merged.push_back(std::move(particle));
            continue;
        }
        Particle& kept = merged[twin->second];
        kept.weight += particle.weight;
        if (static_cast<double>(generator.below(grain)) / grain * kept.weight.get_d() <
            particle.weight.get_d())
            kept.guesses = std::move(particle.guesses);
    }
    particles = std::move(merged);
}

void normalise(std::vector<Particle>& particles)
{
    mpq_class total = 0;
    for (const Particle& particle : particles)
        total += particle.weight;
    for (Particle& particle : particles)
        particle.weight /= total;
}

bool ruleOut(const std::vector<Particle>& survivors, const std::vector<Particle>& dead, RuledOut& ruledOut)
{
    struct Tally {
        std::set<engine::Value> survived;
        std::set<engine::Value> refuted;
        int survivors = 0;
        int unrefuted = 0; ///< Particles, dead or not, with a guess that survived in some.
        int all = 0;
    };
    constexpr int survivorsToAValue = 10;
    constexpr double accident = 1e-9;
    std::map<HiddenValueKey, Tally> tallies;
    for (const Particle& particle : survivors) {
        for (const auto& [unknown, value] : particle.guesses) {
            Tally& tally = tallies[unknown];
            tally.survived.insert(value);
            tally.all = tally.unrefuted = ++tally.survivors;
        }
    }
    for (const Particle& particle : dead) {
        for (const auto& [unknown, value] : particle.guesses) {
            Tally& tally = tallies[unknown];
            ++tally.all;
            if (tally.survived.contains(value))
                ++tally.unrefuted;
            else
                tally.refuted.insert(value);
        }
    }
    bool found = false;
    for (auto& [unknown, tally] : tallies) {
        // Among too few survivors, a value may be missing by mere chance.
        const bool isCovered = tally.survivors >= survivorsToAValue * std::ssize(tally.survived);
        if (isCovered &&
            std::pow(static_cast<double>(tally.unrefuted) / tally.all, tally.survivors) < accident) {
            ruledOut[unknown].merge(tally.refuted);
            found = true;
        }
    }
    return found;
}

} // namespace clockmaker::odds
