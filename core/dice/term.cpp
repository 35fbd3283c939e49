#include "core/dice/term.h"

#include <algorithm>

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

std::int64_t Term::kept() const
{
    const std::int64_t named = std::min(keepCount, count);
    switch (keep) {
    case Keep::All: return count;
    case Keep::Highest:
    case Keep::Lowest: return named;
    case Keep::DropHighest:
    case Keep::DropLowest: return count - named;
    }
    return count;
}

} // namespace clockmaker::dice
