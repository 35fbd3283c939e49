#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

namespace clockmaker::dice {

/// The most results that a distribution may have.
inline constexpr std::int64_t maxResults = 1'000'000;

/// Exact odds as whole weights: a value's chance is its weight over the total.
struct Distribution {
    struct Entry {
        std::int64_t value = 0;
        mpz_class weight;
    };

    std::vector<Entry> entries; ///< By rising value, each with a weight above zero.
    mpz_class total = 1;        ///< The sum of the weights.

    static Distribution certain(std::int64_t value) { return {{{value, 1}}, 1}; }

    /// In lowest terms.
    mpq_class chanceOf(std::int64_t value) const;
    mpq_class mean() const;
    /// An entry's chance in floating point.
    double roughChance(const Entry& entry) const;
    /// How many machine words a weight can take.
    double words() const { return static_cast<double>(mpz_size(total.get_mpz_t())); }
};

/// Gathers weights, in any order, into a Distribution.
class Tally {
public:
    mpz_class& operator[](std::int64_t value) { return m_weights[value]; }
    std::int64_t size() const { return static_cast<std::int64_t>(m_weights.size()); }
    Distribution finish() &&;

private:
    std::unordered_map<std::int64_t, mpz_class> m_weights;
};

/// Why a distribution was not worked out.
enum class Limit { Dice, Sides, Results, Magnitude, Work };

/// Limits the time and memory of one calculation. Work is charged in advance, in units of about a nanosecond,
/// so a refusal is quick and the same on every machine.
class Budget {
public:
    static constexpr double generous = 2e9;

    explicit Budget(double work = generous) : m_left(work) {}

    /// Returns false if this is more than is left, or a limit has been met.
    bool spend(double work);
    /// As spend(), but charges nothing, so that work which would fail later can be refused early.
    bool affords(double work);
    /// Returns false if this is over maxResults, or a limit has been met.
    bool allowsResults(double count);
    std::nullopt_t refuse(Limit limit);
    /// The first limit that was met.
    std::optional<Limit> limit() const { return m_limit; }

private:
    double m_left;
    std::optional<Limit> m_limit;
};

/// GMP itself takes only `long`, which may have 32 bits.
mpz_class bigNumber(std::int64_t value);

/// In lowest terms.
mpq_class ratio(const mpz_class& part, const mpz_class& whole);

using Operation = std::function<std::int64_t(std::int64_t, std::int64_t)>;

/// What an operation gives for two independent values. Nothing when the budget refuses.
std::optional<Distribution> combinationOf(const Distribution& left, const Distribution& right,
                                          const Operation& operation, Budget& budget);
/// The same for their sum, which is often much quicker.
std::optional<Distribution> sumOf(const Distribution& left, const Distribution& right, Budget& budget);

} // namespace clockmaker::dice
