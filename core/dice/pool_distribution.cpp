#include "core/dice/pool_distribution.h"

#include "core/dice/kept_roll.h"

#include <algorithm>
#include <map>
#include <utility>

namespace clockmaker::dice {
namespace {

using Reading = Term::Reading;
using Dice = std::vector<std::int64_t>;

/// The dice thrown so far, with all forgotten that cannot affect the term's result.
class Hand {
public:
    void add(const Term& term, std::int64_t die)
    {
        if (term.keep == Term::Keep::All) {
            count(term, die);
            return;
        }
        m_undecided.insert(std::ranges::upper_bound(m_undecided, die), die);
        if (std::ssize(m_undecided) <= term.keepCount)
            return;
        const bool holdsHighest = term.keep == Term::Keep::Highest || term.keep == Term::Keep::DropHighest;
        const auto surplus = holdsHighest ? m_undecided.begin() : m_undecided.end() - 1;
        if (drops(term))
            count(term, *surplus);
        m_undecided.erase(surplus);
    }

    std::int64_t result(const Term& term) const
    {
        Hand whole = *this;
        for (const std::int64_t die : drops(term) ? Dice() : m_undecided)
            whole.count(term, die);
        if (whole.m_seen.size() == 1)
            whole.m_roll.doubles = term.isDouble(whole.m_seen.front());
        return whole.m_roll.readAs(term.reading);
    }

    std::size_t size() const { return m_undecided.size() + m_seen.size(); }
    auto operator<=>(const Hand&) const = default;

private:
    static bool drops(const Term& term)
    {
        return term.keep == Term::Keep::DropHighest || term.keep == Term::Keep::DropLowest;
    }

    /// For a die that is sure to be kept.
    void count(const Term& term, std::int64_t die)
    {
        const auto reads = [&term](Reading part) { return term.reading == part || term.givesKeptRoll(); };
        if (reads(Reading::Total))
            m_roll.total += term.worthOf(die);
        if (reads(Reading::HighestDie))
            m_roll.highest = std::max(die, m_roll.highest.value_or(die));
        if (reads(Reading::LowestDie))
            m_roll.lowest = std::min(die, m_roll.lowest.value_or(die));
        if (!reads(Reading::Doubles) || term.reading == Reading::TotalAndEnds || m_roll.doubles)
            return;
        m_roll.doubles = std::ranges::binary_search(m_seen, die);
        if (m_roll.doubles)
            m_seen.clear();
        else
            m_seen.insert(std::ranges::upper_bound(m_seen, die), die);
    }

    KeptRoll m_roll;
    Dice m_undecided; ///< Those that would be kept or dropped by name if no more came, in rising order.
    Dice m_seen;      ///< The kept dice in rising order, until two match.
};

using Hands = std::map<Hand, mpz_class>;

/// Adds one of the term's dice to each hand, with those that it explodes into.
bool addDie(const Term& term, const Distribution& first, const Distribution& extra, Hands& hands,
            Budget& budget)
{
    const int depths = term.explosion == Term::Explosion::NewDie ? maxExplosions : 0;
    Hands exploding = std::exchange(hands, {});
    for (int depth = 0; !exploding.empty(); ++depth) {
        const Distribution& die = depth == 0 ? first : extra;
        // A throw that stops early stands for every way that the rolls not made could have fallen.
        mpz_class unthrown;
        mpz_pow_ui(unthrown.get_mpz_t(), extra.total.get_mpz_t(), static_cast<unsigned long>(depths - depth));
        const auto& [longest, heaviest] = *exploding.rbegin();
        const auto size = static_cast<double>(longest.size() + mpz_size(heaviest.get_mpz_t()));
        if (!budget.spend(static_cast<double>(exploding.size() * die.entries.size()) * (700 + (20 * size))))
            return false;
        for (const auto& [hand, weight] : std::exchange(exploding, {})) {
            for (const auto& [face, ways] : die.entries) {
                Hand more = hand;
                more.add(term, face);
                if (depth < depths && term.explodes(face))
                    exploding[std::move(more)] += weight * ways;
                else
                    hands[std::move(more)] += weight * ways * unthrown;
            }
            if (!budget.allowsResults(static_cast<double>(hands.size() + exploding.size())))
                return false;
        }
    }
    return true;
}

} // namespace

std::optional<Distribution> poolDistribution(const Term& term, const Distribution& first,
                                             const Distribution& extra, Budget& budget)
{
    Hands hands{{Hand(), 1}};
    for (std::int64_t die = 0; die < term.count; ++die) {
        // The number of hands seldom falls, so this refuses early what would be refused in the end.
        const auto least = static_cast<double>(hands.size() * first.entries.size());
        if (!budget.affords(least * static_cast<double>(term.count - die) * 200) ||
            !addDie(term, first, extra, hands, budget))
            return std::nullopt;
    }
    Tally tally;
    for (const auto& [hand, weight] : hands)
        tally[hand.result(term)] += weight;
    return std::move(tally).finish();
}

} // namespace clockmaker::dice
