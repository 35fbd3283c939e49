#pragma once

#include "core/formats/import/paragraphs/jump_phrases.h"
#include "core/formats/import/text/dice_words.h"

namespace clockmaker::importing {

/// The faces that begin a row, with their "If" and their punctuation.
struct FaceMark : TextRange {
    FaceRanges faces;
};

/// "Throw D6. 1,2 … 3-6 …". Its own range covers only the instruction to roll.
struct RollList : TextRange {
    Dice dice;
    bool namesDice = true; ///< False for "throw a die".
    bool isComplete = false;
    QList<FaceMark> marks; ///< At least two, or one that leads to a jump. A row may hold another list.
};

/// In order. `masked` is scannable(), with its jumps masked.
QList<RollList> findRollLists(const QString& masked);

} // namespace clockmaker::importing
