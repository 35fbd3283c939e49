#include "core/dice/term_distribution.h"

#include "core/dice/kept_roll.h"
#include "core/dice/pool_distribution.h"

#include <algorithm>
#include <cmath>

namespace clockmaker::dice {
namespace {

using Entries = std::vector<Distribution::Entry>;

mpz_class raised(const mpz_class& base, std::int64_t exponent)
{
    mpz_class result;
    mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), static_cast<unsigned long>(exponent));
    return result;
}

mpz_class waysToChoose(std::int64_t some, std::int64_t among)
{
    mpz_class result;
    mpz_bin_uiui(result.get_mpz_t(), static_cast<unsigned long>(among), static_cast<unsigned long>(some));
    return result;
}

/// One throw, with all its digits.
std::optional<Distribution> oneThrow(const Term& term, Budget& budget)
{
    if (!budget.spend(100 * static_cast<double>(term.sides)))
        return std::nullopt;
    Distribution digit{{}, bigNumber(term.sides)};
    if (term.faces.empty()) {
        for (std::int64_t face = 1; face <= term.sides; ++face)
            digit.entries.push_back({face, 1});
    } else {
        Tally tally;
        for (const std::int64_t face : term.faces)
            ++tally[face];
        digit = std::move(tally).finish();
    }
    if (term.digits <= 1)
        return digit;

    std::optional<Distribution> number = digit;
    for (int place = 1; number && place < term.digits; ++place) {
        for (Distribution::Entry& entry : number->entries)
            entry.value *= 10;
        number = sumOf(*number, digit, budget);
    }
    return number;
}

Distribution rerolledOnce(Distribution die, const FaceTest& test)
{
    mpz_class again;
    for (const auto& [value, weight] : die.entries) {
        if (test.passes(value))
            again += weight;
    }
    for (auto& [value, weight] : die.entries)
        weight *= test.passes(value) ? again : mpz_class(again + die.total);
    die.total *= die.total;
    return die;
}

/// The same odds, for what each face adds to the total.
Distribution worthsOf(const Term& term, const Distribution& die)
{
    Tally tally;
    for (const auto& [value, weight] : die.entries)
        tally[term.worthOf(value)] += weight;
    return std::move(tally).finish();
}

/// `first` with all its explosions. Each roll counts as its face, or with `byWorth` as what that is worth.
std::optional<Distribution> exploded(const Term& term, const Distribution& first, const Distribution& plain,
                                     bool byWorth, Budget& budget)
{
    const auto exploding = static_cast<double>(std::ranges::count_if(
        plain.entries, [&term](const Distribution::Entry& entry) { return term.explodes(entry.value); }));
    if (!budget.allowsResults(static_cast<double>(plain.entries.size()) * (maxExplosions + 1)))
        return std::nullopt;
    Distribution more = byWorth ? worthsOf(term, plain) : plain;
    for (int depth = maxExplosions; depth > 0; --depth) {
        const double pairs = exploding * static_cast<double>(more.entries.size());
        if (!budget.spend(300 * (pairs + static_cast<double>(plain.entries.size()))))
            return std::nullopt;
        Tally tally;
        for (const auto& [face, weight] : (depth == 1 ? first : plain).entries) {
            const std::int64_t value = byWorth ? term.worthOf(face) : face;
            if (!term.explodes(face)) {
                tally[value] += weight * more.total;
                continue;
            }
            for (const Distribution::Entry& extra : more.entries)
                tally[value + extra.value] += weight * extra.weight;
        }
        more = std::move(tally).finish();
    }
    return more;
}

std::optional<Distribution> sumOfAll(const Term& term, const Distribution& die, Budget& budget)
{
    // A lower bound on the sum's size, so that a sum that is too large is refused before any work is done.
    const auto count = static_cast<double>(term.count);
    const double results = (static_cast<double>(die.entries.size() - 1) * count) + 1;
    const double words = static_cast<double>(mpz_sizeinbase(die.total.get_mpz_t(), 2)) * count / 64;
    if (!budget.allowsResults(results) || !budget.spend(results * words * 200))
        return std::nullopt;

    std::optional<Distribution> sum = die;
    for (int bit = std::ilogb(count) - 1; sum && bit >= 0; --bit) {
        sum = sumOf(*sum, *sum, budget);
        if (sum && ((term.count >> bit) & 1) != 0)
            sum = sumOf(*sum, die, budget);
    }
    return sum;
}

/// The weight of `count` dice that each show one face or a worse one, at least `wanted` of them that face.
mpz_class atLeastSoMany(std::int64_t wanted, std::int64_t count, const mpz_class& face,
                        const mpz_class& worse)
{
    const auto exactly = [&](std::int64_t from, std::int64_t to) {
        mpz_class sum;
        for (std::int64_t shown = from; shown <= to; ++shown)
            sum += waysToChoose(shown, count) * raised(face, shown) * raised(worse, count - shown);
        return sum;
    };
    if (wanted > count - wanted)
        return exactly(wanted, count);
    return raised(face + worse, count) - exactly(0, wanted - 1);
}

/// Splits the throws by the worst die that is kept, and by how many are better than it: those are simply
/// summed, and the other kept dice all show that face.
std::optional<Distribution> sumOfKept(const Term& term, const Entries& bestFirst, mpz_class worse,
                                      Budget& budget)
{
    const std::int64_t kept = term.kept();
    const double words = Distribution{{}, raised(worse, term.count)}.words();
    const auto cases =
        static_cast<double>(std::ssize(bestFirst) * kept * std::min(kept, term.count - kept + 1));
    if (!budget.spend(cases * (400 + (2 * words * words))))
        return std::nullopt;

    // About how many weights all the sums of better dice will have.
    const auto faces = static_cast<double>(bestFirst.size());
    const double weights = faces * (term.success ? 1 : faces) * static_cast<double>(kept * (kept - 1)) / 4;
    if (!budget.affords(weights * (200 + (words * words))))
        return std::nullopt;

    Tally tally;
    Tally better;
    for (const auto& [face, weight] : bestFirst) {
        worse -= weight;
        if (kept > 1 && !budget.spend(200 * static_cast<double>(better.size())))
            return std::nullopt;
        const Distribution oneBetter = kept > 1 ? Tally(better).finish() : Distribution{};
        std::optional<Distribution> sum = Distribution::certain(0);
        for (std::int64_t above = 0;; ++above) {
            if (!sum ||
                !budget.spend(static_cast<double>(sum->entries.size()) * (60 + (words * sum->words()))))
                return std::nullopt;
            const mpz_class ways = waysToChoose(above, term.count) *
                                   atLeastSoMany(kept - above, term.count - above, weight, worse);
            for (const Distribution::Entry& entry : sum->entries)
                tally[entry.value + ((kept - above) * term.worthOf(face))] += entry.weight * ways;
            if (above + 1 == kept || oneBetter.entries.empty())
                break;
            sum = sumOf(*sum, oneBetter, budget);
        }
        if (!budget.allowsResults(static_cast<double>(tally.size())))
            return std::nullopt;
        better[term.worthOf(face)] += weight;
    }
    return std::move(tally).finish();
}

/// Counts the throws whose kept dice all differ, again by the worst of them.
std::optional<Distribution> doublesAmongKept(const Term& term, const Entries& bestFirst, mpz_class worse,
                                             Budget& budget)
{
    const mpz_class total = raised(worse, term.count);
    const std::int64_t above = term.kept() - 1;
    const double words = Distribution{{}, total}.words();
    if (!budget.spend(static_cast<double>(bestFirst.size()) *
                      (400 + (words * words) + (static_cast<double>(above) * (20 + words)))))
        return std::nullopt;

    // ordered[n] is the weight of n dice that show different faces, all better than the current one.
    std::vector<mpz_class> ordered(static_cast<std::size_t>(above + 1));
    ordered.front() = 1;
    mpz_class different;
    for (const Distribution::Entry& entry : bestFirst) {
        worse -= entry.weight;
        different += ordered.back() * atLeastSoMany(1, term.count - above, entry.weight, worse);
        for (std::size_t some = ordered.size() - 1; some > 0; --some)
            ordered[some] += ordered[some - 1] * entry.weight * static_cast<unsigned long>(some);
    }
    Tally tally;
    tally[0] = different * waysToChoose(above, term.count);
    tally[1] = total - tally[0];
    return std::move(tally).finish();
}

bool couldOverflow(const Term& term)
{
    const int throws = term.explosion == Term::Explosion::NewDie ? maxExplosions + 1 : 1;
    return term.largestDie() * throws * static_cast<double>(term.count) > 1e18;
}

/// For a term whose number of dice does not grow. `die` is one of them, complete.
std::optional<Distribution> ofFixedPool(Term term, Distribution die, Budget& budget)
{
    using enum Term::Reading;
    if (term.kept() <= 0)
        return Distribution::certain(KeptRoll().readAs(term.reading));
    if (term.keep == Term::Keep::All && (term.reading == HighestDie || term.reading == LowestDie)) {
        term.keep = term.reading == HighestDie ? Term::Keep::Highest : Term::Keep::Lowest;
        term.keepCount = 1;
        term.success.reset();
        term.reading = Total;
    }
    if (term.reading != Total && (term.reading != Doubles || term.kept() == 1))
        return poolDistribution(term, die, die, budget);
    if (term.reading == Total && term.kept() == term.count)
        return sumOfAll(term, term.success ? worthsOf(term, die) : die, budget);

    if (term.keepsTop())
        std::ranges::reverse(die.entries);
    return term.reading == Doubles ? doublesAmongKept(term, die.entries, die.total, budget)
                                   : sumOfKept(term, die.entries, die.total, budget);
}

} // namespace

std::optional<Distribution> distributionOf(const Term& term, Budget& budget)
{
    if (!term.isWithinLimits())
        return budget.refuse(term.count < 0 || term.count > maxCount ? Limit::Dice : Limit::Sides);
    if (couldOverflow(term))
        return budget.refuse(Limit::Magnitude);
    if (term.count == 0)
        return Distribution::certain(KeptRoll().readAs(term.reading));

    const std::optional<Distribution> plain = oneThrow(term, budget);
    if (!plain)
        return std::nullopt;
    Distribution first = term.rerollOnce ? rerolledOnce(*plain, *term.rerollOnce) : *plain;
    if (!term.explodes())
        return ofFixedPool(term, std::move(first), budget);

    const bool grows = term.explosion == Term::Explosion::NewDie;
    if (grows && (term.keep != Term::Keep::All || term.reading != Term::Reading::Total))
        return poolDistribution(term, first, *plain, budget);
    std::optional<Distribution> die = exploded(term, first, *plain, grows, budget);
    if (!die)
        return std::nullopt;
    return grows ? sumOfAll(term, *die, budget) : ofFixedPool(term, std::move(*die), budget);
}

} // namespace clockmaker::dice
