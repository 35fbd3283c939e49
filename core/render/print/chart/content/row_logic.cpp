#include "core/render/print/chart/content/row_logic.h"

namespace clockmaker::print {
namespace {

using Operator = Syntax::Operator;

QString sourceOf(const Syntax& part, const Expression& whole)
{
    return whole.text.mid(part.span.start, part.span.length).simplified();
}

NameScope scopeOfRows(const PrintedDesign& printedDesign, const StepPlan& step)
{
    return printedDesign.description(*step.flow, *step.step).scope;
}

/// Whether it may come to something else when it is read again.
bool mayVary(const Syntax& syntax)
{
    return anyPart(syntax, [](const Syntax& part) {
        return part.kind == Syntax::Kind::Dice || part.refers.kind == Reference::Kind::Function;
    });
}

bool areOppositeComparisons(Operator first, Operator second)
{
    const auto isPair = [&](Operator one, Operator other) {
        return (first == one && second == other) || (first == other && second == one);
    };
    return isPair(Operator::Equal, Operator::NotEqual) || isPair(Operator::Less, Operator::AtLeast) ||
           isPair(Operator::Greater, Operator::AtMost);
}

std::optional<bool> valueAfter(const Syntax& syntax, const QString& outcome)
{
    if (syntax.kind == Syntax::Kind::Not) {
        const std::optional<bool> inner = valueAfter(syntax.operands.front(), outcome);
        return inner ? std::optional(!*inner) : std::nullopt;
    }
    if (syntax.kind != Syntax::Kind::Binary)
        return {};
    const Syntax& left = syntax.operands.front();
    const Syntax& right = syntax.operands.back();
    if (syntax.is(Operator::And) || syntax.is(Operator::Or)) {
        const std::optional<bool> first = valueAfter(left, outcome);
        const std::optional<bool> second = valueAfter(right, outcome);
        if (!first || !second)
            return {};
        return syntax.is(Operator::And) ? *first && *second : *first || *second;
    }
    if (left.kind != Syntax::Kind::Name || left.name != u"outcome" || right.kind != Syntax::Kind::Quoted ||
        !(syntax.is(Operator::Equal) || syntax.is(Operator::NotEqual)))
        return {};
    return (right.name == outcome) == syntax.is(Operator::Equal);
}

} // namespace

bool areOpposites(const PrintedDesign& printedDesign, const Row& first, const Row& second)
{
    if (first.when.isEmpty() || second.when.isEmpty())
        return false;
    const Resolved one = printedDesign.words().resolve(first.when.text);
    const Resolved other = printedDesign.words().resolve(second.when.text);
    if (!one || !other || mayVary(*one))
        return false;
    if (one->isComparison() && other->isComparison()) {
        return areOppositeComparisons(one->op, other->op) &&
               sourceOf(one->operands.front(), first.when) ==
                   sourceOf(other->operands.front(), second.when) &&
               sourceOf(one->operands.back(), first.when) == sourceOf(other->operands.back(), second.when);
    }
    return (one->kind == Syntax::Kind::Not &&
            sourceOf(one->operands.front(), first.when) == sourceOf(*other, second.when)) ||
           (other->kind == Syntax::Kind::Not &&
            sourceOf(other->operands.front(), second.when) == sourceOf(*one, first.when));
}

bool areExclusive(const PrintedDesign& printedDesign, const StepPlan& step, std::span<const RowPlan> rows)
{
    const NameScope scope = scopeOfRows(printedDesign, step);
    QSet<QString> subjects;
    QSet<QString> values;
    for (const RowPlan& row : rows) {
        if (!row.isConditional) {
            if (!row.chance.isEmpty())
                return rows.size() == 1;
            continue;
        }
        const Resolved test = scope.resolve(row.row->when.text);
        if (!test || !test->is(Operator::Equal))
            return false;
        const Syntax& value = test->operands.back();
        const bool isNumber = value.kind == Syntax::Kind::Number;
        const QString name = isNumber ? QString::number(value.number) : value.name.toLower();
        const bool isConstant =
            isNumber || value.kind == Syntax::Kind::Quoted || value.refers.kind == Reference::Kind::Constant;
        if (!isConstant || values.contains(name))
            return false;
        values << name;
        subjects << sourceOf(test->operands.front(), row.row->when);
    }
    return subjects.size() <= 1;
}

std::optional<bool> holdsAfter(const PrintedDesign& printedDesign, const Row& row, const QString& outcome)
{
    if (row.when.isEmpty())
        return true;
    const Resolved test = printedDesign.words().resolve(row.when.text);
    return test ? valueAfter(*test, outcome) : std::nullopt;
}

std::optional<LoneTest> loneTestOf(const PrintedDesign& printedDesign, const StepPlan& step, const Row& row)
{
    const Resolved whole = scopeOfRows(printedDesign, step).resolve(row.when.text);
    if (!whole)
        return {};
    const bool isDenied = whole->kind == Syntax::Kind::Not;
    const Syntax& test = isDenied ? whole->operands.front() : *whole;
    if (test.kind != Syntax::Kind::Name && test.kind != Syntax::Kind::Member)
        return {};
    LoneTest lone{{humanised(test.name)}, isDenied};
    if (test.refers.part)
        lone.names << displayName(*test.refers.part);
    return lone;
}

} // namespace clockmaker::print
