#pragma once

#include "core/wording/expression_phraser.h"
#include "core/wording/wording.h"

#include <functional>

// What the source files of Wording share.

namespace clockmaker {

/// The `x` of `-x` or of `0 - x`. Otherwise null.
inline const Syntax* negatedPart(const Syntax& syntax)
{
    const bool isNegated = syntax.kind == Syntax::Kind::Negate ||
                           (syntax.is(Syntax::Operator::Subtract) && syntax.operands[0].isNumber(0));
    return isNegated ? &syntax.operands.back() : nullptr;
}

template <class Say>
QString Wording::read(const Expression& expression, const Say& say) const
{
    if (expression.isEmpty())
        return {};
    const auto syntax = m_names->resolve(expression.text);
    // A name needs no quotes when it is the whole expression, even if it looks like a sum: ZSU-23.
    if (!syntax || (syntax->kind == Syntax::Kind::Binary &&
                    !constantsNamed(m_design, expression.text.trimmed()).isEmpty()))
        return expression.text;
    return std::invoke(say, ExpressionPhraser(*m_names), *syntax);
}

} // namespace clockmaker
