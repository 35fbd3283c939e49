#pragma once

#include "core/dice/term.h"
#include "core/game/script/frame_query.h"
#include "core/steps/roll.h"

#include <array>
#include <map>

namespace clockmaker::game {

/// What a throw is for.
struct DicePurpose {
    enum class Kind {
        None,
        Phrase, ///< It follows the name of the dice: "for the number of shells".
        Result, ///< The name of what comes about if the throw succeeds: "A hit".
        Action, ///< What is then done: "add 1 to the limit".
        Pass,   ///< A success is counted, like a die of a pool.
    };

    Kind kind = Kind::None;
    FrameText words{};
};

/// What a throw must come to if it is to succeed.
struct DiceTest {
    /// For dice that are compared with a value. A chance, or a look for doubles, has only `isDenied`.
    dice::FaceTest::Comparison comparison = dice::FaceTest::Comparison::AtMost;
    std::optional<FrameQuery> value{}; ///< Less whatever is added to the dice.
    QString valueWords{};              ///< For when that is unknown. May be empty.
    bool isDenied = false;             ///< It succeeds where the comparison fails.
};

/// The table of a Roll step.
struct TableScript {
    struct Modifier {
        QString name; ///< May be empty.
        bool isConditional = false;
        std::optional<FrameQuery> when;
        std::optional<FrameQuery> amount;
    };
    struct Side {
        FrameText name; ///< Empty unless the roll is opposed.
        std::vector<Modifier> modifiers;
    };
    struct Cell {
        FacePattern pattern;
        QStringList values; ///< The expressions of the pattern's values.
        QString label;      ///< With those values in words. Empty if the row is not in this column.
    };
    struct Row {
        std::vector<Cell> cells; ///< For each column.
        FrameText caption;
    };

    std::array<Side, 2> sides;
    std::vector<Row> rows;
    std::optional<FrameQuery> column;
    std::optional<qsizetype>
        answeredColumn; ///< The one that these dice are for, if the player's answer picked it.
    /// By their expressions: the values in the faces, and in the dice of the second side.
    std::map<QString, FrameQuery> values;
    bool countsPasses = false; ///< Its rows go by a number of dice, and not by their faces.
    QString reading;           ///< A sentence, if the rows go by something else that is made of the dice.
};

/// What can be said of one request for dice or a chance.
struct DiceScript {
    DicePurpose purpose;
    std::optional<DiceTest> test;
    std::optional<FrameQuery> owner; ///< The record whose value the dice decide.
    QString passing;                 ///< The Roll step's word, if the dice are its own.
    QString amongThrows;             ///< "first of two throws". Empty if that goes without saying.
    bool isOnlyThrow = true;
    /// What its expression adds to the throw. Nothing if it does more than that, or has other dice.
    std::optional<FrameQuery> added;

    FrameText text;          ///< The one that the dice stand in, if any…
    qsizetype textValue = 0; ///< …and how many of its values come before theirs.

    std::optional<TableScript> table; ///< If the dice are a Roll step's own.
};

} // namespace clockmaker::game
