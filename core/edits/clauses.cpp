#include "core/edits/clauses.h"

#include "core/base/tr.h"
#include "core/expression/functions.h"
#include "core/expression/name_scope.h"

#include <array>

namespace clockmaker {
namespace {

struct ComparisonSign {
    Clause::Test test;
    Syntax::Operator op;
    const char* sign;
};

constexpr std::array comparisonSigns{
    ComparisonSign{Clause::Test::Equal, Syntax::Operator::Equal, " = "},
    ComparisonSign{Clause::Test::NotEqual, Syntax::Operator::NotEqual, " != "},
    ComparisonSign{Clause::Test::Less, Syntax::Operator::Less, " < "},
    ComparisonSign{Clause::Test::AtMost, Syntax::Operator::AtMost, " <= "},
    ComparisonSign{Clause::Test::Greater, Syntax::Operator::Greater, " > "},
    ComparisonSign{Clause::Test::AtLeast, Syntax::Operator::AtLeast, " >= "}};

Clause clauseOf(const Syntax& syntax, const QString& source)
{
    const auto written = [&source](const Syntax& part) {
        return source.mid(part.span.start, part.span.length);
    };
    if (syntax.kind == Syntax::Kind::Not)
        return {written(syntax.operands[0]), Clause::Test::Fails, {}};
    if (hasIdiom(syntax, Function::Idiom::Chance))
        return {{}, Clause::Test::Chance, written(syntax.operands[0])};
    for (const ComparisonSign& comparison : comparisonSigns) {
        if (syntax.is(comparison.op))
            return {written(syntax.operands[0]), comparison.test, written(syntax.operands[1])};
    }
    const bool isGroup = syntax.is(Syntax::Operator::And) || syntax.is(Syntax::Operator::Or);
    return {written(syntax), Clause::Test::Holds, {}, isGroup};
}

void gatherClauses(const Syntax& syntax, const QString& source, Clauses& clauses)
{
    if (!syntax.is(clauses.any ? Syntax::Operator::Or : Syntax::Operator::And)) {
        clauses.list << clauseOf(syntax, source);
        return;
    }
    for (const Syntax& operand : syntax.operands)
        gatherClauses(operand, source, clauses);
}

/// In brackets, if it would not stay in one piece beside a comparison, `not`, `and` or `or`.
QString enclosed(const QString& source)
{
    const auto syntax = resolveAlone(source);
    const bool isLoose = syntax && (syntax->kind == Syntax::Kind::If || syntax->kind == Syntax::Kind::Not ||
                                    (syntax->kind == Syntax::Kind::Binary && syntax->type == yesNoType));
    return isLoose ? u'(' + source + u')' : source;
}

QString clauseSource(const Clause& clause)
{
    if (clause.isGroup)
        return u'(' + clause.subject + u')';
    if (clause.test == Clause::Test::Chance)
        return "chance(" + clause.value + u')';
    if (!clause.hasValue())
        return (clause.test == Clause::Test::Fails ? "not " : "") + enclosed(clause.subject);
    const auto* sign = std::ranges::find(comparisonSigns, clause.test, &ComparisonSign::test)->sign;
    return enclosed(clause.subject) + sign + enclosed(clause.value);
}

} // namespace

std::optional<Clauses> clausesOf(const Expression& condition)
{
    if (condition.text.trimmed().isEmpty())
        return Clauses{};
    const auto syntax = resolveAlone(condition.text);
    if (!syntax)
        return std::nullopt;
    Clauses clauses{.any = syntax->is(Syntax::Operator::Or)};
    gatherClauses(*syntax, condition.text, clauses);
    return clauses;
}

Expression conditionOf(const Clauses& clauses)
{
    QStringList parts;
    for (const Clause& clause : clauses.list)
        parts << clauseSource(clause);
    return {parts.join(clauses.any ? " or " : " and ")};
}

QList<Clause::Test> comparisonsFor(const std::optional<ValueType>& type)
{
    using enum Clause::Test;
    if (type && (type->kind == ValueType::Kind::YesNo || type->kind == ValueType::Kind::Text))
        return {Equal, NotEqual};
    return {Equal, NotEqual, AtLeast, AtMost, Greater, Less};
}

QString testLabel(Clause::Test test)
{
    switch (test) {
    case Clause::Test::Holds: return Tr::tr("yes");
    case Clause::Test::Fails: return Tr::tr("no");
    case Clause::Test::Equal: return Tr::tr("is");
    case Clause::Test::NotEqual: return Tr::tr("is not");
    case Clause::Test::Less: return Tr::tr("is less than");
    case Clause::Test::AtMost: return Tr::tr("is at most");
    case Clause::Test::Greater: return Tr::tr("is more than");
    case Clause::Test::AtLeast: return Tr::tr("is at least");
    case Clause::Test::Chance: return Tr::tr("in a hundred");
    }
    return {};
}

} // namespace clockmaker
