#pragma once

#include "core/base/result.h"
#include "core/expression/syntax.h"

namespace clockmaker {

inline constexpr int maxExpressionLength = 10'000;
inline constexpr int maxExpressionDepth = 200;

/// Parses all of `source`, or only the stretch `within`; spans count from the start of `source`.
/// The names in it mean nothing yet: other folders want NameScope::resolve(), or spelling.h.
Result<Syntax, SyntaxError> parseExpression(const QString& source, std::optional<Span> within = std::nullopt);

} // namespace clockmaker
