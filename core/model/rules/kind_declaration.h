#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"
#include "core/model/schema/description.h"

#include <QFlags>

namespace clockmaker {

/// The deciding fields of a Row. Faces are read against the dice of a RollRule.
enum class RowField {
    When = 1,
    Percent = 2,
    ReadOn = 4,
    Faces = 8,
    Weight = 16,
    Fallback = 32,
    RollAgain = 64,
    Confirm = 128
};
using RowFields = QFlags<RowField>;

/// When a trail obeys no row, and takes the step's own exit.
enum class FallThrough {
    Never,         ///< The rule itself settles on a row.
    IfNoRowHolds,  ///< The rows are tested from the top.
    IfNothingFits, ///< The same, and also when the rule finds no record and no fallback row holds.
};

/// What Play makes of the dice, card or record that a step comes up with.
enum class Discovery {
    None,
    Shown,       ///< The step is worth showing even if it has no words.
    Instruction, ///< The same, and it stands in for the missing words.
};

/// As 0xRRGGBB: an ink, and the pale ground that goes with it.
struct KindColours {
    std::uint32_t ink = 0;
    std::uint32_t tint = 0;
};

struct NewRow {
    const char* faces = nullptr;
    bool fallback = false;
};

/// What is true of every step of one kind. The strings are translated.
struct KindDeclaration {
    QString title;
    QString purpose;                    ///< A sentence.
    Qt::Key shortcut = Qt::Key_unknown; ///< Adds one on the canvas.
    KindColours light;
    KindColours dark;

    RowFields rowFields; ///< Those that its rows use.
    QList<NewRow> newRows;
    bool hasOneRow = false; ///< Rows cannot be added or removed.
    QString fallbackTitle;  ///< What a fallback row stands for.
    FallThrough fallThrough = FallThrough::Never;
    bool jumpsTestRow = false; ///< A jump to a row tests it and those below, instead of obeying it.
    bool runsOut = false;      ///< Entered often enough, it takes its fallback row.

    Discovery discovery = Discovery::None;
    bool onlySpeaks =
        false; ///< The rule does nothing, so the step's text and effects are as good as its row's.
    bool labelsAnswer = false; ///< A row's label may be no more than an answer to the step's title.

    bool uses(RowField field) const { return rowFields.testFlag(field); }
    bool testsRows() const { return fallThrough != FallThrough::Never; }
};

/// What a new rule can start from. Any of it may be missing.
struct RuleHints {
    Name deck;                            ///< The design's only one.
    Name sheet;                           ///< Its only plain one.
    const RecordSearch* search = nullptr; ///< That of the rule being replaced.
};

} // namespace clockmaker

// Outside the namespace, where it would hide Qt's own operators.
Q_DECLARE_OPERATORS_FOR_FLAGS(clockmaker::RowFields)
