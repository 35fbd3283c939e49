#pragma once

#include "core/base/result.h"
#include "core/dice/distribution.h"
#include "core/expression/syntax.h"

namespace clockmaker {

/// The exact odds of an expression of dice and numbers, in which yes is 1 and no is 0. An error points at a
/// name, at a roll that would fault the engine, such as a division by zero, or at what is too large.
Result<dice::Distribution, SyntaxError> distributionOf(const QString& expression,
                                                       dice::Budget budget = dice::Budget());

/// "19/72", or "1".
QString fractionText(const mpq_class& fraction);

} // namespace clockmaker
