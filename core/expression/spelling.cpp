#include "core/expression/spelling.h"

#include "core/expression/parser.h"
#include "core/expression/scanner.h"

#include <functional>

namespace clockmaker {

const QStringList& keywords()
{
    static const QStringList words{"and",  "or", "not",   "is",  "mod", "if",  "then",
                                   "else", "in", "where", "yes", "no",  "none"};
    return words;
}

bool isPlainName(const QString& name)
{
    const Result<Syntax, SyntaxError> syntax = parseExpression(name);
    return syntax && syntax->kind == Syntax::Kind::Name && syntax->name == name;
}

QString quotedIfNeeded(const QString& name)
{
    return isPlainName(name) ? name : u'"' + QString(name).replace(u'"', "\"\"") + u'"';
}

QStringList wordsIn(const QString& source)
{
    QString words = source;
    std::ranges::replace_if(words, std::not_fn(Scanner::isWordCharacter), QChar::Space);
    return words.split(u' ', Qt::SkipEmptyParts);
}

std::optional<SyntaxError> syntaxErrorIn(const QString& source)
{
    const Result<Syntax, SyntaxError> syntax = parseExpression(source);
    return syntax ? std::nullopt : std::optional(syntax.error());
}

std::optional<Syntax::Kind> formOfExpression(const QString& source)
{
    const Result<Syntax, SyntaxError> syntax = parseExpression(source);
    return syntax ? std::optional(syntax->kind) : std::nullopt;
}

} // namespace clockmaker
