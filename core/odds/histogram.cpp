#include "core/odds/histogram.h"

#include "core/dice/distribution.h"

#include <algorithm>
#include <cmath>

namespace clockmaker::odds {
namespace {

/// How many standard errors either way hold 95%.
constexpr double z95 = 1.959964;

} // namespace

Figure estimatedChance(std::int64_t count, std::int64_t runs)
{
    if (runs == 0)
        return {.interval = Interval{0, 1}};
    const auto n = static_cast<double>(runs);
    const double share = static_cast<double>(count) / n;
    const double pull = z95 * z95 / n;
    const double middle = (share + (pull / 2)) / (1 + pull);
    const double half = z95 * std::sqrt((share * (1 - share) / n) + (pull / (4 * n))) / (1 + pull);
    return {.value = share,
            .interval = Interval{count == 0 ? 0 : middle - half, count == runs ? 1 : middle + half}};
}

void Histogram::Sums::add(Bin bin)
{
    if (bin.value == engine::none)
        return;
    const mpz_class value = dice::bigNumber(bin.value);
    const mpz_class total = value * dice::bigNumber(bin.count);
    count += bin.count;
    values += total;
    squares += total * value;
}

Figure Histogram::Sums::mean(std::int64_t runs) const
{
    const auto n = static_cast<double>(runs);
    const double middle = values.get_d() / n;
    if (runs < 2)
        return {.value = middle};
    const mpz_class spread = (squares * dice::bigNumber(runs)) - (values * values);
    const double half = z95 * std::sqrt(spread.get_d() / (n - 1)) / n;
    return {.value = middle, .interval = Interval{middle - half, middle + half}};
}

void Histogram::add(engine::Value value, std::int64_t count)
{
    const auto place = std::ranges::lower_bound(m_bins, value, {}, &Bin::value);
    if (place != m_bins.end() && place->value == value) {
        place->count += count;
        return;
    }
    m_bins.insert(place, {value, count});
    if (m_bins.size() > m_mostValues) {
        m_tail.add(m_bins.back());
        m_bins.pop_back();
    }
}

void Histogram::merge(const Histogram& other)
{
    for (const Bin& bin : other.m_bins)
        add(bin.value, bin.count);
    m_tail.count += other.m_tail.count;
    m_tail.values += other.m_tail.values;
    m_tail.squares += other.m_tail.squares;
}

Histogram::Sums Histogram::sums() const
{
    Sums all = m_tail;
    for (const Bin& bin : m_bins)
        all.add(bin);
    return all;
}

MeasureOdds Histogram::estimate(std::int64_t runs, bool hasMean) const
{
    MeasureOdds odds{.tail = estimatedChance(m_tail.count, runs)};
    for (const Bin& bin : m_bins)
        odds.distribution.append({bin.value, estimatedChance(bin.count, runs)});
    if (!hasMean || runs == 0)
        return odds;
    const Sums all = sums();
    odds.mean = all.mean(runs);
    if (all.count > 0)
        odds.average = all.mean(all.count);
    return odds;
}

std::optional<TurnSummary> Histogram::summary() const
{
    const Sums all = sums();
    if (all.count == 0)
        return std::nullopt;
    const auto tenth = [&](std::int64_t tenths) {
        std::int64_t below = 0;
        for (const Bin& bin : m_bins) {
            below += bin.value == engine::none ? 0 : bin.count;
            if (below * 10 >= all.count * tenths)
                return static_cast<double>(bin.value);
        }
        return static_cast<double>(m_bins.back().value);
    };
    return TurnSummary{all.mean(all.count).value, {tenth(1), tenth(9)}};
}

} // namespace clockmaker::odds
