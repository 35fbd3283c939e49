#pragma once

#include "core/base/result.h"
#include "core/expression/syntax.h"

#include <QStringList>

namespace clockmaker {

inline constexpr int maxExpressionLength = 10'000;
inline constexpr int maxExpressionDepth = 200;

/// Parses all of `source`, or only the stretch `within`; spans count from the start of `source`.
Result<Syntax, SyntaxError> parseExpression(const QString& source, std::optional<Span> within = std::nullopt);

/// The words of the language, which cannot be names: `and`, `where`, `yes`…
const QStringList& keywords();

/// Whether an expression can use `name` as it stands: one word that is neither a keyword nor dice.
bool isPlainName(const QString& name);

/// `name` as an expression: as it stands if it is plain, and otherwise in quotes.
QString quotedIfNeeded(const QString& name);

} // namespace clockmaker
