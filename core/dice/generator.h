#pragma once

#include <pcg_random.hpp>

#include <cstdint>

namespace clockmaker::dice {

/// Random numbers that are the same on every platform for the same seed and stream.
class Generator {
public:
    /// Streams of one seed are independent: one for each simulated run, or each answer of a game.
    explicit Generator(std::uint64_t seed, std::uint64_t stream = 0) : m_engine(mixed(mixed(seed) + stream))
    {}

    /// Uniform in 0…bound-1. `bound` must be positive.
    std::int64_t below(std::int64_t bound)
    {
        const auto range = static_cast<std::uint64_t>(bound);
        return static_cast<std::int64_t>(range <= UINT32_MAX ? below32(static_cast<std::uint32_t>(range))
                                                             : below64(range));
    }

private:
    /// SplitMix64's finaliser: neighbouring seeds and streams give unrelated states.
    static std::uint64_t mixed(std::uint64_t value)
    {
        value += 0x9E3779B97F4A7C15U;
        value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
        value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
        return value ^ (value >> 31U);
    }

    /// Lemire's method: unbiased, and it divides only when it may have to reject.
    std::uint64_t below32(std::uint32_t range)
    {
        std::uint64_t product = std::uint64_t{m_engine()} * range;
        if (static_cast<std::uint32_t>(product) < range) {
            const std::uint32_t threshold = (0U - range) % range;
            while (static_cast<std::uint32_t>(product) < threshold)
                product = std::uint64_t{m_engine()} * range;
        }
        return product >> 32U;
    }

    std::uint64_t below64(std::uint64_t range)
    {
        const std::uint64_t threshold = (0U - range) % range;
        for (;;) {
            const std::uint64_t high = m_engine();
            const std::uint64_t value = (high << 32U) | m_engine();
            if (value >= threshold)
                return value % range;
        }
    }

    pcg32 m_engine;
};

} // namespace clockmaker::dice
