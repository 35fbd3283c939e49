#pragma once

#include "core/dice/term.h"
#include "core/model/design.h"

/// Edits to what a Roll step throws, and to how its dice are read.
namespace clockmaker {

/// `2d6cs<=rep`, in the parts that a form shows. Any of them may be half typed.
struct PoolParts {
    Expression dice;
    std::optional<dice::FaceTest::Comparison> test; ///< With none, `dice` is the whole expression.
    Expression value;
};

PoolParts poolPartsOf(const Expression& dice);
Expression diceFrom(const PoolParts& parts);

/// The same dice, as many as `count` says.
Expression withDiceCount(const Expression& dice, const QString& count);

/// Makes a Roll step count the dice that pass, on both sides if it has two, or with no test add them up.
/// The rows of a step that begins to count become "2 pass", "1 passes" and "0 pass", unless it is opposed.
void setPassTest(Design& design, FlowId flow, StepId step, std::optional<dice::FaceTest::Comparison> test);

/// Gives a Roll step a second side with the same dice, and rows for a win, a tie and a loss; or takes the
/// side away.
void setOpposed(Design& design, FlowId flow, StepId step, bool isOpposed);

} // namespace clockmaker
