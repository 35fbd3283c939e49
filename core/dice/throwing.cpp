#include "core/dice/throwing.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace clockmaker::dice {
namespace {

template <class NextFace>
std::int64_t throwOneDie(const Term& term, NextFace& nextFace)
{
    const auto read = [&] {
        std::int64_t value = nextFace();
        for (int digit = 1; digit < term.digits; ++digit)
            value = (value * 10) + nextFace();
        return value;
    };
    std::int64_t last = read();
    if (term.rerollOnce && term.rerollOnce->passes(last))
        last = read();
    std::int64_t value = last;
    for (int more = 0; term.explodes && last == term.highestFace() && more < maxExplosions; ++more) {
        last = read();
        value += last;
    }
    return value;
}

std::int64_t worth(const Term& term, std::int64_t die)
{
    return term.success ? std::int64_t{term.success->passes(die)} : die;
}

std::int64_t readTogether(const Term& term, std::span<std::int64_t> thrown)
{
    std::ranges::sort(thrown);
    const bool keepsTop = term.keep == Term::Keep::Highest || term.keep == Term::Keep::DropLowest;
    const auto count = static_cast<std::size_t>(term.kept());
    const std::span<const std::int64_t> kept = keepsTop ? thrown.last(count) : thrown.first(count);
    if (term.doubles)
        return std::ranges::adjacent_find(kept) != kept.end() ? 1 : 0;
    return std::accumulate(kept.begin(), kept.end(), std::int64_t{0},
                           [&term](std::int64_t sum, std::int64_t die) { return sum + worth(term, die); });
}

template <class NextFace>
std::int64_t throwAll(const Term& term, NextFace nextFace)
{
    if (term.keep == Term::Keep::All && !term.doubles) {
        std::int64_t sum = 0;
        for (std::int64_t die = 0; die < term.count; ++die)
            sum += worth(term, throwOneDie(term, nextFace));
        return sum;
    }
    const auto count = static_cast<std::size_t>(term.count);
    std::array<std::int64_t, 32> few{};
    std::vector<std::int64_t> many(count > few.size() ? count : 0);
    const std::span<std::int64_t> thrown = many.empty() ? std::span(few).first(count) : std::span(many);
    for (std::int64_t& die : thrown)
        die = throwOneDie(term, nextFace);
    return readTogether(term, thrown);
}

bool isPlainSum(const Term& term)
{
    return term.faces.empty() && term.digits == 1 && !term.rerollOnce && !term.explodes &&
           term.keep == Term::Keep::All && !term.success && !term.doubles;
}

// These two are out of line, so that a single plain die does not pay for their stack frames.
[[gnu::noinline]] std::int64_t sumOfDice(const Term& term, Generator& generator)
{
    std::int64_t sum = 0;
    for (std::int64_t die = 0; die < term.count; ++die)
        sum += generator.below(term.sides) + 1;
    return sum;
}

[[gnu::noinline]] std::int64_t rollWithOptions(const Term& term, Generator& generator)
{
    return throwAll(term, [&] { return term.face(generator.below(term.sides)); });
}

} // namespace

std::int64_t resultOf(const Term& term, const std::function<std::int64_t()>& nextFace)
{
    return throwAll(term, std::cref(nextFace));
}

std::optional<std::int64_t> resultOfFaces(const Term& term, std::span<const std::int64_t> faces)
{
    std::size_t used = 0;
    const std::int64_t result = throwAll(term, [&] { return used++ < faces.size() ? faces[used - 1] : 0; });
    return used <= faces.size() ? std::optional(result) : std::nullopt;
}

std::int64_t roll(const Term& term, Generator& generator)
{
    if (!isPlainSum(term))
        return rollWithOptions(term, generator);
    return term.count == 1 ? generator.below(term.sides) + 1 : sumOfDice(term, generator);
}

std::optional<std::int64_t> faceAsRead(const Term& term, std::int64_t typed)
{
    if (term.hasFace(typed))
        return typed;
    if (typed == 0 && term.faces.empty() && (term.sides == 10 || term.sides == 100))
        return term.sides;
    return std::nullopt;
}

} // namespace clockmaker::dice
