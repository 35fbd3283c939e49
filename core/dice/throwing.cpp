#include "core/dice/throwing.h"

#include "core/dice/kept_roll.h"

#include <algorithm>
#include <array>
#include <memory_resource>

namespace clockmaker::dice {
namespace {

/// Throws one of the term's dice, and gives it to `take` with any that its explosions add.
void throwOneDie(const Term& term, auto& nextFace, const auto& take)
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
    for (int more = 0; term.explodes() && term.explodes(last) && more < maxExplosions; ++more) {
        if (term.explosion == Term::Explosion::NewDie) {
            take(value);
            value = 0;
        }
        last = read();
        value += last;
    }
    take(value);
}

KeptRoll readTogether(const Term& term, std::span<std::int64_t> thrown)
{
    std::ranges::sort(thrown);
    const auto count = static_cast<std::size_t>(term.keptOf(std::ssize(thrown)));
    const std::span<const std::int64_t> kept = term.keepsTop() ? thrown.last(count) : thrown.first(count);
    if (kept.empty())
        return {};
    KeptRoll roll{.highest = kept.back(), .lowest = kept.front()};
    roll.doubles = count == 1 ? term.isDouble(kept.front()) : std::ranges::adjacent_find(kept) != kept.end();
    for (const std::int64_t die : kept)
        roll.total += term.worthOf(die);
    return roll;
}

template <class NextFace>
std::int64_t throwAll(const Term& term, NextFace nextFace)
{
    if (term.keep == Term::Keep::All && term.reading == Term::Reading::Total) {
        std::int64_t sum = 0;
        for (std::int64_t die = 0; die < term.count; ++die)
            throwOneDie(term, nextFace, [&](std::int64_t value) { sum += term.worthOf(value); });
        return sum;
    }
    std::array<std::int64_t, 32> few{};
    std::pmr::monotonic_buffer_resource memory(few.data(), sizeof few);
    std::pmr::vector<std::int64_t> thrown(&memory);
    thrown.reserve(few.size());
    for (std::int64_t die = 0; die < term.count; ++die)
        throwOneDie(term, nextFace, [&](std::int64_t value) { thrown.push_back(value); });
    return readTogether(term, thrown).readAs(term.reading);
}

bool isPlainSum(const Term& term)
{
    return term.faces.empty() && term.digits == 1 && !term.rerollOnce && !term.explodes() &&
           term.keep == Term::Keep::All && !term.success && term.reading == Term::Reading::Total;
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
