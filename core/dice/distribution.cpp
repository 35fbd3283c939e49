#include "core/dice/distribution.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clockmaker::dice {
namespace {

/// The largest step that leads from the lowest value to all the others; zero if there are no others.
std::int64_t strideOf(const Distribution& distribution)
{
    std::int64_t stride = 0;
    for (const Distribution::Entry& entry : distribution.entries)
        stride = std::gcd(stride, entry.value - distribution.entries.front().value);
    return stride;
}

std::int64_t widthOf(const Distribution& distribution)
{
    return distribution.entries.back().value - distribution.entries.front().value;
}

/// The weights as the digits of one number, `limbs` machine words to each.
mpz_class packed(const Distribution& distribution, std::int64_t stride, std::int64_t limbs)
{
    const std::int64_t size = ((widthOf(distribution) / stride) + 1) * limbs;
    mpz_class number;
    mp_limb_t* digits = mpz_limbs_write(number.get_mpz_t(), size);
    std::fill_n(digits, size, 0);
    for (const auto& [value, weight] : distribution.entries) {
        const std::int64_t position = (value - distribution.entries.front().value) / stride;
        std::copy_n(mpz_limbs_read(weight.get_mpz_t()), mpz_size(weight.get_mpz_t()),
                    digits + (position * limbs));
    }
    mpz_limbs_finish(number.get_mpz_t(), size);
    return number;
}

/// Kronecker substitution: with digits too wide to carry, one long multiplication does the convolution.
Distribution sumByPacking(const Distribution& left, const Distribution& right, std::int64_t stride)
{
    Distribution sum{{}, left.total * right.total};
    const auto limbs = static_cast<std::int64_t>(mpz_size(sum.total.get_mpz_t()));
    const mpz_class product = packed(left, stride, limbs) * packed(right, stride, limbs);
    const mp_limb_t* digits = mpz_limbs_read(product.get_mpz_t());
    const auto size = static_cast<std::int64_t>(mpz_size(product.get_mpz_t()));

    sum.entries.reserve(static_cast<std::size_t>((size / limbs) + 1));
    std::int64_t value = left.entries.front().value + right.entries.front().value;
    for (std::int64_t start = 0; start < size; start += limbs, value += stride) {
        const std::int64_t count = std::min(limbs, size - start);
        mpz_class weight;
        std::copy_n(digits + start, count, mpz_limbs_write(weight.get_mpz_t(), count));
        mpz_limbs_finish(weight.get_mpz_t(), count);
        if (weight != 0)
            sum.entries.push_back({value, std::move(weight)});
    }
    return sum;
}

double workOfPairs(const Distribution& left, const Distribution& right)
{
    return static_cast<double>(left.entries.size() * right.entries.size()) *
           (120 + (left.words() * right.words()));
}

} // namespace

mpq_class Distribution::chanceOf(std::int64_t value) const
{
    const auto found = std::ranges::lower_bound(entries, value, {}, &Entry::value);
    return found == entries.end() || found->value != value ? mpq_class() : ratio(found->weight, total);
}

mpq_class Distribution::mean() const
{
    mpz_class sum;
    for (const Entry& entry : entries)
        sum += entry.weight * bigNumber(entry.value);
    return ratio(sum, total);
}

double Distribution::roughChance(const Entry& entry) const
{
    long weightExponent = 0;
    long totalExponent = 0;
    const double weight = mpz_get_d_2exp(&weightExponent, entry.weight.get_mpz_t());
    const double whole = mpz_get_d_2exp(&totalExponent, total.get_mpz_t());
    return std::ldexp(weight / whole, static_cast<int>(weightExponent - totalExponent));
}

Distribution Tally::finish() &&
{
    Distribution result{{}, 0};
    result.entries.reserve(m_weights.size());
    for (auto& [value, weight] : m_weights) {
        result.total += weight;
        if (weight != 0)
            result.entries.push_back({value, std::move(weight)});
    }
    std::ranges::sort(result.entries, {}, &Distribution::Entry::value);
    return result;
}

bool Budget::spend(double work)
{
    m_left -= work;
    return affords(0);
}

bool Budget::affords(double work)
{
    if (m_left < work)
        refuse(Limit::Work);
    return !m_limit;
}

bool Budget::allowsResults(double count)
{
    if (count > maxResults)
        refuse(Limit::Results);
    return !m_limit;
}

std::nullopt_t Budget::refuse(Limit limit)
{
    m_limit = m_limit.value_or(limit);
    return std::nullopt;
}

mpz_class bigNumber(std::int64_t value)
{
    const auto bits = static_cast<std::uint64_t>(value);
    const std::uint64_t size = value < 0 ? 0 - bits : bits;
    mpz_class number;
    mpz_import(number.get_mpz_t(), 1, 1, sizeof size, 0, 0, &size);
    if (value < 0)
        number = -number;
    return number;
}

mpq_class ratio(const mpz_class& part, const mpz_class& whole)
{
    mpq_class fraction(part, whole);
    fraction.canonicalize();
    return fraction;
}

std::optional<Distribution> combinationOf(const Distribution& left, const Distribution& right,
                                          const Operation& operation, Budget& budget)
{
    if (!budget.spend(workOfPairs(left, right)))
        return std::nullopt;
    Tally tally;
    for (const Distribution::Entry& one : left.entries) {
        for (const Distribution::Entry& other : right.entries)
            tally[operation(one.value, other.value)] += one.weight * other.weight;
        if (!budget.allowsResults(static_cast<double>(tally.size())))
            return std::nullopt;
    }
    return std::move(tally).finish();
}

std::optional<Distribution> sumOf(const Distribution& left, const Distribution& right, Budget& budget)
{
    const std::int64_t stride = std::max<std::int64_t>(1, std::gcd(strideOf(left), strideOf(right)));
    const std::int64_t slots = ((widthOf(left) + widthOf(right)) / stride) + 1;
    const double packedWords = static_cast<double>(slots) * (left.words() + right.words());
    const double packingWork =
        (packedWords * 15 * std::log2(packedWords + 2)) + (60 * static_cast<double>(slots));
    if (packingWork >= workOfPairs(left, right))
        return combinationOf(left, right, std::plus(), budget);
    if (!budget.allowsResults(static_cast<double>(slots)) || !budget.spend(packingWork))
        return std::nullopt;
    return sumByPacking(left, right, stride);
}

} // namespace clockmaker::dice
