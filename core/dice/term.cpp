#include "core/dice/term.h"

#include <algorithm>
#include <cmath>

namespace clockmaker::dice {

bool FaceTest::passes(std::int64_t rolled) const
{
    switch (comparison) {
    case Comparison::Equal: return rolled == face;
    case Comparison::Less: return rolled < face;
    case Comparison::AtMost: return rolled <= face;
    case Comparison::Greater: return rolled > face;
    case Comparison::AtLeast: return rolled >= face;
    }
    return false;
}

bool Term::hasFace(std::int64_t value) const
{
    return faces.empty() ? value >= 1 && value <= sides : std::ranges::find(faces, value) != faces.end();
}

std::int64_t Term::highestFace() const
{
    return faces.empty() ? sides : std::ranges::max(faces);
}

bool Term::explodes(std::int64_t rolled) const
{
    return explodes() && (explodesOn ? explodesOn->passes(rolled) : rolled == highestFace());
}

std::int64_t Term::keptOf(std::int64_t thrown) const
{
    const std::int64_t named = std::min(keepCount, thrown);
    switch (keep) {
    case Keep::All: return thrown;
    case Keep::Highest:
    case Keep::Lowest: return named;
    case Keep::DropHighest:
    case Keep::DropLowest: return thrown - named;
    }
    return thrown;
}

bool Term::isDouble(std::int64_t die) const
{
    const std::int64_t units = die % 10;
    const std::int64_t tens = die / 10 % 10;
    if (digits > 2)
        return units == tens || units == die / 100 || tens == die / 100;
    return (digits == 2 || (sides == 100 && faces.empty() && die <= 100)) && units == tens;
}

double Term::largestDie() const
{
    double largest = faces.empty() ? static_cast<double>(sides) : 0;
    for (const std::int64_t each : faces)
        largest = std::max(largest, std::abs(static_cast<double>(each)));
    return largest * std::pow(11, digits - 1) * (explosion == Explosion::SameDie ? maxExplosions + 1 : 1);
}

bool Term::isWithinLimits() const
{
    return count >= 0 && count <= maxCount && sides >= 1 && sides <= maxSides &&
           (!givesKeptRoll() || largestDie() <= maxKeptDie);
}

} // namespace clockmaker::dice
