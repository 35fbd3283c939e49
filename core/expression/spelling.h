#pragma once

#include "core/expression/syntax.h"

/// What can be said of an expression without knowing what its names mean.
namespace clockmaker {

/// The words of the language, which cannot be names: `and`, `where`, `yes`…
const QStringList& keywords();

/// Whether an expression can use `name` as it is: one word that is neither a keyword nor dice.
bool isPlainName(const QString& name);

/// `name` as an expression: as it is if it is plain, and otherwise in quotes.
QString quotedIfNeeded(const QString& name);

/// Every word that could be a name, even where the expression does not parse.
QStringList wordsIn(const QString& source);

/// Nothing if it parses.
std::optional<SyntaxError> syntaxErrorIn(const QString& source);

/// The kind of its outermost node. Nothing if it does not parse.
std::optional<Syntax::Kind> formOfExpression(const QString& source);

} // namespace clockmaker
