#pragma once

#include "core/model/step.h"

namespace clockmaker {

/// Inclusive. An empty end is open, so a range with neither covers every roll.
struct FaceRange {
    std::optional<std::int64_t> low;
    std::optional<std::int64_t> high;

    bool contains(std::int64_t roll) const { return (!low || roll >= *low) && (!high || roll <= *high); }
    bool operator==(const FaceRange&) const = default;
};

/// Reads `1,3,5`, `67-00`, `9-0`, `-2 to 0`, `7+`, `2 or less` and `otherwise`. A `00` is a hundred, and a
/// `0` is ten where it closes a range that began above zero, or anywhere if `zeroIsTen`. Empty text covers
/// nothing. Returns nothing when the text is none of these.
std::optional<QList<FaceRange>> parseFaces(const QString& text, bool zeroIsTen = false);

/// The faces of a row in one column of its Roll step, where a plain D10 reads its 0 as ten.
std::optional<QList<FaceRange>> facesOf(const RollRule& rule, const Row& row, qsizetype column = 0);

/// The dice that the faces of the step's rows are read against, or null. They are mutable when the step is.
template <class StepType>
auto* diceOf(StepType& step)
{
    auto* roll = std::get_if<RollRule>(&step.rule);
    return roll ? &roll->dice : nullptr;
}

/// "1-3, 5, 7+": what parseFaces() reads back.
Faces facesFrom(const QList<FaceRange>& ranges);

/// The faces as they are shown, with a dash for a range: "1–3".
QString facesLabel(const Faces& faces);

} // namespace clockmaker
