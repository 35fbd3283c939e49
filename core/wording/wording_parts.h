#pragma once

#include "core/expression/parser.h"
#include "core/wording/reading.h"
#include "core/wording/wording.h"

// What the source files of Wording share.

namespace clockmaker {

/// The `x` of `-x` or of `0 - x`. Otherwise null.
inline const Syntax* negatedPart(const Syntax& syntax)
{
    const bool isNegated =
        syntax.kind == Syntax::Kind::Negate ||
        (isOperation(syntax, Syntax::Operator::Subtract) && isNumber(syntax.operands[0], 0));
    return isNegated ? &syntax.operands.back() : nullptr;
}

template <class Say>
QString Wording::read(const Expression& expression, const Say& say) const
{
    if (expression.isEmpty())
        return {};
    const auto syntax = parseExpression(expression.text);
    // A name needs no quotes when it is the whole expression, even if it looks like a sum: ZSU-23.
    if (!syntax || (syntax->kind == Syntax::Kind::Binary && m_names->isConstant(expression.text.trimmed())))
        return expression.text;
    return say(Reading(*m_names, expression.text), *syntax);
}

} // namespace clockmaker
