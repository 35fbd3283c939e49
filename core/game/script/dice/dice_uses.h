#pragma once

#include "core/game/script/dice_script.h"
#include "core/model/design.h"
#include "core/wording/wording.h"

namespace clockmaker::game {

/// A DicePurpose whose words are not yet compiled.
struct WrittenPurpose {
    DicePurpose::Kind kind = DicePurpose::Kind::None;
    Text words{};
};

/// An expression that may throw dice, and what it is there for.
struct DiceUse {
    Wording words; ///< For where it stands.
    QString source;
    Syntax tree;
    WrittenPurpose purpose;
    QString owner{};          ///< An expression for the record whose value it decides.
    bool isPerRecord = false; ///< It is worked out for each of some records, which no local holds.
    Text text{};              ///< The one that it stands in, if any…
    qsizetype textValue = 0;  ///< …and how many of its values come before this one.
};

/// Those of a row, of a step without its rows, or of a clock's phases, in the order that they are compiled.
std::vector<DiceUse> diceUsesAt(const Wording& words, const Place& place);

} // namespace clockmaker::game
