#include "core/edits/operands.h"

#include "core/expression/functions.h"

namespace clockmaker {
namespace {

bool isValueOperand(const Syntax& call, std::size_t index)
{
    using enum Function::Operand;
    const Function* function = call.refers.function;
    return !function || QList{Number, Ordered, Test, Tracked, Space}.contains(function->operand(index));
}

void gatherOperands(const Design& design, const Syntax& syntax, const QString& source,
                    QList<GivenOperand>& found)
{
    const bool isCall = syntax.kind == Syntax::Kind::Call;
    if (isCall && syntax.refers.function && syntax.refers.function->isSearch())
        return;
    for (std::size_t index = 0; index < syntax.operands.size(); ++index) {
        const Syntax& operand = syntax.operands[index];
        if (isCall && !isValueOperand(syntax, index))
            continue;
        if (isCall)
            found.append({operand.span, source.mid(operand.span.start, operand.span.length),
                          declaredType(design, operand.type)});
        gatherOperands(design, operand, source, found);
    }
}

} // namespace

QList<GivenOperand> operandsIn(const Design& design, const Scope& scope, const Expression& expression)
{
    QList<GivenOperand> found;
    const NameScope names = namesAt(design, scope);
    if (const Resolved tree = names.resolve(expression.text))
        gatherOperands(design, *tree, expression.text, found);
    return found;
}

} // namespace clockmaker
