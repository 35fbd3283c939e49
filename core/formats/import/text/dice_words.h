#pragma once

#include "core/model/written.h"
#include "core/steps/roll.h"

#include <QRegularExpression>

/// Dice and their faces as people write them.
namespace clockmaker::importing {

using FaceRanges = QList<FaceRange>;

/// A pattern for scannable() text in any letter case, in which DICE stands for `2D6+1` and FACES for
/// `1, 2 or 5-6`. Neither adds a group.
QRegularExpression dicePattern(QString pattern);

/// Plain dice with a fixed modifier.
struct Dice {
    QString text; ///< As an expression.
    std::int64_t least = 1;
    std::int64_t most = 6;

    bool isTenSided() const { return least == 1 && most == 10; }
    /// How many different rolls they can give.
    std::int64_t rollCount() const { return text == u"d66" ? 36 : most - least + 1; }
};

/// Each mention of dice in some words, in order. `d12 + d8` is one.
QList<Dice> diceNamedIn(const QString& words);

/// Whether the expression language can roll this, with no names in it.
bool isDiceExpression(const QString& text);

/// The expression for a fair die with this many sides. 66 gives a 66-sided die, not a D66.
QString dieWithSides(std::int64_t sides);

/// Makes the step a Roll on which each of its rows is as likely as the next.
void makeEvenRoll(Step& step);

/// The faces in a cell or at the start of a row. Nothing if it holds anything else, or nothing at all.
std::optional<FaceRanges> readFaces(const QString& words, bool zeroIsTen = false);

/// Whether readFaces() finds any.
bool isFaces(const QString& words);

/// The footnote mark after these faces, which readFaces() ignores: `*`, `†`, `¹` or `[^1]`.
QString footnoteSignOf(const QString& words);

/// Adds `more`, and joins a range to the one before where it follows straight on.
void appendFaces(FaceRanges& faces, const FaceRanges& more);

/// Whether the faces cover exactly one roll.
bool isOneFace(const FaceRanges& faces);

/// The dice that would best explain these rows, the likeliest first.
QStringList inferDice(const QList<FaceRanges>& rows);

/// The lowest and highest faces in the rows.
std::pair<std::int64_t, std::int64_t> extentOf(const QList<FaceRanges>& rows);

/// A Text that shows these words, but rolls any dice in them: "2d6 wolves". Dice that the player is told to
/// throw are left as plain text.
Text liveText(const QString& words);

} // namespace clockmaker::importing
