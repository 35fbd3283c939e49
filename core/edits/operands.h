#pragma once

#include "core/edits/scope.h"

namespace clockmaker {

/// A value that an expression gives to a function, a formula, a question or a look-up.
struct GivenOperand {
    Span span;
    QString source;
    std::optional<ValueType> type;
};

/// In the order written. Those that a search works out for each record are left out, since they have a scope
/// of their own.
QList<GivenOperand> operandsIn(const Design& design, const Scope& scope, const Expression& expression);

} // namespace clockmaker
