#include "core/steps/roll.h"

namespace clockmaker {

QList<FaceRange> FacePattern::with(const QList<std::int64_t>& numbers) const
{
    const auto face = [&numbers](const std::optional<End>& end) {
        return end ? std::optional(end->number + numbers.value(end->value)) : std::nullopt;
    };
    QList<FaceRange> faces;
    for (const auto& [low, high] : ranges)
        faces << FaceRange{face(low), face(high)};
    return faces;
}

} // namespace clockmaker
