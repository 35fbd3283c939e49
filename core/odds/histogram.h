#pragma once

#include "core/odds/odds.h"

#include <vector>

namespace clockmaker::odds {

/// A proportion of the runs, with its Wilson interval.
Figure estimatedChance(std::int64_t count, std::int64_t runs);

/// Counts the values that runs give, in bounded memory: the highest go into a tail when there are too many.
/// The order of adding and merging makes no difference.
class Histogram {
public:
    explicit Histogram(std::size_t mostValues) : m_mostValues(mostValues) {}

    void add(engine::Value value, std::int64_t count = 1);
    void merge(const Histogram& other);

    /// `runs` includes those that gave no value.
    MeasureOdds estimate(std::int64_t runs, bool hasMean) const;
    /// Returns nothing if no run gave a number.
    std::optional<TurnSummary> summary() const;

private:
    struct Bin {
        engine::Value value = 0;
        std::int64_t count = 0;
    };
    struct Sums {
        std::int64_t count = 0;
        mpz_class values;
        mpz_class squares;

        void add(Bin bin);
        Figure mean(std::int64_t runs) const;
    };

    Sums sums() const;

    std::size_t m_mostValues;
    std::vector<Bin> m_bins; ///< Sorted by value.
    Sums m_tail;
};

} // namespace clockmaker::odds
