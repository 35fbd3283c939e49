#include "core/analysis/name_substitution.h"

#include "core/expression/functions.h"

#include <map>

namespace clockmaker {
namespace {

/// Whether its value follows from its operands alone.
bool isArithmetic(const Syntax& node)
{
    const Function* function = node.refers.function;
    if (!function)
        return node.refers.kind == Reference::Kind::Nothing;
    return std::ranges::max(function->operands) <= Function::Operand::Test ||
           (function->operand(0) == Function::Operand::Dice && node.operands[0].kind == Syntax::Kind::Dice);
}

class NameSubstitution {
public:
    NameSubstitution(const NameScope& scope, const NumberSource& numberFor)
        : m_scope(scope), m_numberFor(numberFor)
    {}

    std::optional<QString> of(const QString& source, const Resolved& tree)
    {
        Replacements replacements;
        if (!tree || --m_formulasLeft < 0 || !collect(source, *tree, replacements))
            return std::nullopt;
        QString text = source;
        for (const auto& [start, replacement] : replacements)
            text.replace(start, replacement.first, u'(' + replacement.second + u')');
        return text;
    }

private:
    /// The length and the new text of each stretch, by its start, from the last to the first.
    using Replacements = std::map<int, std::pair<int, QString>, std::greater<>>;

    bool collect(const QString& source, const Syntax& node, Replacements& replacements)
    {
        if (node.isBroken)
            return false;
        if (isArithmetic(node))
            return std::ranges::all_of(
                node.operands, [&](const Syntax& operand) { return collect(source, operand, replacements); });
        std::optional<QString> text;
        if (node.refers.kind == Reference::Kind::Formula &&
            parametersOf(m_scope.design(), node.refers).isEmpty()) {
            text = of(m_scope.design().formulas[node.refers.index].value.text,
                      m_scope.valueOf(node.refers).tree);
        } else if (node.type == numberType) {
            if (const std::optional<std::int64_t> number =
                    m_numberFor(node, source.mid(node.span.start, node.span.length)))
                text = QString::number(*number);
        }
        if (text)
            replacements[node.span.start] = {node.span.length, *text};
        return text.has_value();
    }

    const NameScope& m_scope;
    const NumberSource& m_numberFor;
    int m_formulasLeft = 24; ///< They may be worked out from one another without end.
};

} // namespace

std::optional<QString> withoutNames(const NameScope& scope, const QString& expression,
                                    const NumberSource& numberFor)
{
    return NameSubstitution(scope, numberFor).of(expression, scope.resolve(expression));
}

} // namespace clockmaker
