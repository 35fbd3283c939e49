#pragma once

#include "core/expression/name_scope.h"

#include <functional>

namespace clockmaker {

/// Gives the number that a variable, column, look-up or the like stands for, if it is known. It is passed the
/// node, and the text that the node was written as.
using NumberSource = std::function<std::optional<std::int64_t>(const Syntax&, const QString&)>;

/// The expression with its formulas written out and numbers in place of its other names, so that its odds can
/// be found with no design. Returns nothing if it is wrong, or if a number is not known.
std::optional<QString> withoutNames(const NameScope& scope, const QString& expression,
                                    const NumberSource& numberFor);

} // namespace clockmaker
