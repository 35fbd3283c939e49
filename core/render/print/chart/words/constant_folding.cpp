#include "core/render/print/chart/words/constant_folding.h"

#include <QtNumeric>

namespace clockmaker::print {
namespace {

using Operator = Syntax::Operator;

/// By value, since it is usually a part of `node`.
void replaceNode(Syntax& node, Syntax with)
{
    node = std::move(with);
}

std::optional<std::int64_t> calculated(Operator op, std::int64_t left, std::int64_t right)
{
    std::int64_t result = 0;
    bool fails = left < 0 || right <= 0;
    switch (op) {
    case Operator::Add: fails = qAddOverflow(left, right, &result); break;
    case Operator::Subtract: fails = qSubOverflow(left, right, &result); break;
    case Operator::Multiply: fails = qMulOverflow(left, right, &result); break;
    case Operator::Divide: result = fails ? 0 : left / right; break;
    default: result = fails ? 0 : left % right; break;
    }
    return fails ? std::nullopt : std::optional(result);
}

std::optional<bool> compared(Operator op, const Syntax& left, const Syntax& right)
{
    if (!isConstant(left) || !isConstant(right) || left.type != right.type)
        return {};
    if (op == Operator::Equal || op == Operator::NotEqual)
        return (left.name == right.name && left.number == right.number) == (op == Operator::Equal);
    if (left.type != numberType && left.type.kind != Type::Kind::Name)
        return {};
    const auto order =
        left.type == numberType ? left.number <=> right.number : left.refers.index <=> right.refers.index;
    switch (op) {
    case Operator::Less: return std::is_lt(order);
    case Operator::AtMost: return std::is_lteq(order);
    case Operator::Greater: return std::is_gt(order);
    default: return std::is_gteq(order);
    }
}

void foldLogic(Syntax& node)
{
    const bool decisive = node.op == Operator::Or;
    for (const std::size_t side : {0U, 1U}) {
        if (const std::optional<bool> truth = truthOf(node.operands[side])) {
            replaceNode(node, node.operands[*truth == decisive ? side : 1 - side]);
            return;
        }
    }
}

void foldArithmetic(Syntax& node)
{
    const Syntax& left = node.operands[0];
    const Syntax& right = node.operands[1];
    const std::int64_t neutral = node.op == Operator::Add || node.op == Operator::Subtract ? 0 : 1;
    if (left.kind == Syntax::Kind::Number && right.kind == Syntax::Kind::Number) {
        if (const auto result = calculated(node.op, left.number, right.number))
            node = numberNode(*result);
    } else if (right.isNumber(neutral) && node.op != Operator::Modulo) {
        replaceNode(node, left);
    } else if (left.isNumber(neutral) && (node.op == Operator::Add || node.op == Operator::Multiply)) {
        replaceNode(node, right);
    }
}

} // namespace

Syntax numberNode(std::int64_t number)
{
    return {.kind = Syntax::Kind::Number, .number = number, .type = numberType};
}

Syntax yesNoNode(bool isYes)
{
    return {.kind = Syntax::Kind::YesNo, .number = isYes ? 1 : 0, .type = yesNoType};
}

Syntax wordsNode(const QString& words, Type type)
{
    return {.kind = Syntax::Kind::Name, .name = words, .type = type};
}

bool isConstant(const Syntax& syntax)
{
    using Kind = Syntax::Kind;
    return !syntax.isBroken &&
           (syntax.kind == Kind::Number || syntax.kind == Kind::YesNo || syntax.kind == Kind::Quoted ||
            syntax.refers.kind == Reference::Kind::Constant);
}

std::optional<bool> truthOf(const Syntax& syntax)
{
    return syntax.kind == Syntax::Kind::YesNo ? std::optional(syntax.number != 0) : std::nullopt;
}

bool isSameTree(const Syntax& first, const Syntax& second)
{
    return first.kind == second.kind && first.name == second.name && first.binder == second.binder &&
           first.number == second.number && first.op == second.op && first.term == second.term &&
           std::ranges::equal(first.operands, second.operands, isSameTree);
}

void foldConstants(Syntax& node)
{
    using Kind = Syntax::Kind;
    if (node.operands.empty())
        return;
    const Syntax& first = node.operands.front();
    const std::optional<bool> truth = truthOf(first);
    if (node.kind == Kind::Not && truth) {
        node = yesNoNode(!*truth);
    } else if (node.kind == Kind::If && truth) {
        replaceNode(node, node.operands[*truth ? 1 : 2]);
    } else if (node.kind == Kind::Negate && first.kind == Kind::Number) {
        if (const auto result = calculated(Operator::Subtract, 0, first.number))
            node = numberNode(*result);
    } else if (node.kind == Kind::Records && truth == true) {
        node.operands.clear();
    } else if (node.kind == Kind::Dice && node.operands[1].kind == Kind::Number && node.term.faces.empty()) {
        node.term.sides = node.operands[1].number;
    } else if (node.is(Operator::And) || node.is(Operator::Or)) {
        foldLogic(node);
    } else if (node.isComparison()) {
        if (const std::optional<bool> result = compared(node.op, first, node.operands[1]))
            node = yesNoNode(*result);
    } else if (node.kind == Kind::Binary) {
        foldArithmetic(node);
    }
}

} // namespace clockmaker::print
