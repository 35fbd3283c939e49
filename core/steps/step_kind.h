#pragma once

#include "core/model/step.h"

#include <QFlags>

#include <array>

namespace clockmaker {

/// The deciding fields of a Row.
enum class RowField { When = 1, Percent = 2, ReadOn = 4, Faces = 8, Weight = 16, Fallback = 32 };
using RowFields = QFlags<RowField>;

/// What the inspector, painter and storage need to know of a kind of step. Each is defined in its own file.
struct StepKindInfo {
    StepKind kind;
    QString key;           ///< Its name in the text form, and its icon's.
    QString title;         ///< Translated.
    QString purpose;       ///< A translated sentence.
    RowFields rowFields;   ///< Those that its rows use.
    bool hasOneRow;        ///< Rows cannot be added or removed.
    QString fallbackTitle; ///< What a fallback row stands for, translated.
    StepRule newRule;
    QList<Row> newRows; ///< Those of a new step, with letters and without ids.
    /// A word or two for the corner of the step's box: "D10", a deck's name. May be empty.
    QString (*badge)(const Step& step);
};

inline constexpr std::array allStepKinds{StepKind::Say,  StepKind::Check, StepKind::Roll, StepKind::Choose,
                                         StepKind::Draw, StepKind::Pick,  StepKind::Each};

const StepKindInfo& kindInfo(StepKind kind);
std::optional<StepKind> kindFromKey(const QString& key);

/// A step of this kind for addStep(), without ids or a label.
Step newStep(StepKind kind);

StepKindInfo describeSay();
StepKindInfo describeCheck();
StepKindInfo describeRoll();
StepKindInfo describeChoose();
StepKindInfo describeDraw();
StepKindInfo describePick();
StepKindInfo describeEach();

} // namespace clockmaker

// Outside the namespace, where it would hide Qt's own operators.
Q_DECLARE_OPERATORS_FOR_FLAGS(clockmaker::RowFields)
