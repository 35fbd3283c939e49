#pragma once

#include "core/model/place.h"
#include "core/model/step.h"

#include <QHash>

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

/// Faces that may hold values in place of numbers: `{target} or less`, `{low}-{high}`.
struct FacePattern {
    /// `number`, plus one of the pattern's values unless `value` is -1.
    struct End {
        std::int64_t number = 0;
        int value = -1;
    };
    /// As a FaceRange.
    struct Range {
        std::optional<End> low;
        std::optional<End> high;
    };

    QList<Span> values; ///< The expressions between the braces.
    QList<Range> ranges;

    /// Given a number for each value. A range then covers nothing if its ends are the wrong way round.
    QList<FaceRange> with(const QList<std::int64_t>& numbers) const;
};

/// As parseFaces(), which reads only the patterns that have no values.
std::optional<FacePattern> parseFacePattern(const QString& text, bool zeroIsTen = false);
std::optional<FacePattern> facePatternOf(const RollRule& rule, const Row& row, qsizetype column = 0);

/// The numbers that values in faces stand for, by their expressions.
using FaceValues = QHash<QString, std::int64_t>;

/// The expressions in the faces of all a step's rows, in one column, or in every column if that is -1.
QStringList faceValuesOf(const Step& step, qsizetype column = -1);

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
