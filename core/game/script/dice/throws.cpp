#include "core/game/script/dice/throws.h"

#include "core/expression/functions.h"
#include "core/wording/dice_phrases.h"

namespace clockmaker::game {
namespace {

/// Formulas can be worked out from one another so as to double at every level.
constexpr int mostPartsSearched = 20'000;

/// Null unless the node reads a formula that has no problem.
const Syntax* formulaValueOf(const NameScope& scope, const Syntax& node)
{
    if (node.refers.kind != Reference::Kind::Formula)
        return nullptr;
    const NameScope::FormulaValue& value = scope.valueOf(node.refers);
    return value.isSound && value.tree ? &*value.tree : nullptr;
}

void findThrows(const NameScope& scope, ThrowPath& path, std::vector<ThrowPath>& found, int& partsLeft)
{
    constexpr std::size_t longestPath = 200;
    if (--partsLeft < 0 || path.size() > longestPath)
        return;
    const ThrowPart part = path.back();
    const auto descend = [&](const ThrowPart& inner) {
        path.push_back(inner);
        findThrows(scope, path, found, partsLeft);
        path.pop_back();
    };
    for (std::size_t index = 0; index < part.node->operands.size(); ++index)
        descend(part.operand(index));
    if (const Syntax* value = formulaValueOf(scope, *part.node)) {
        const Formula& formula = scope.design().formulas[part.node->refers.index];
        descend({value, &formula.value.text, !formula.parameters.isEmpty()});
    }
    if (part.node->kind == Syntax::Kind::Dice || hasIdiom(*part.node, Function::Idiom::Chance))
        found.push_back(path);
}

/// Whether every throw on the path only adds 1 for each die that passes.
bool isCounted(const ThrowPath& path)
{
    for (std::size_t index = 0; index + 1 < path.size(); ++index) {
        const Syntax& node = *path[index].node;
        if (countsItsCondition(node))
            return true;
        const bool isBranch = node.kind == Syntax::Kind::If && path[index + 1].node != node.operands.data();
        if (!isBranch && !node.is(Syntax::Operator::Add) && !node.is(Syntax::Operator::Subtract) &&
            node.refers.kind != Reference::Kind::Formula)
            return isPool(node);
    }
    return isPool(*path.back().node);
}

} // namespace

std::vector<ThrowPath> throwsIn(const NameScope& scope, const ThrowPart& whole)
{
    ThrowPath path{whole};
    std::vector<ThrowPath> found;
    int partsLeft = mostPartsSearched;
    findThrows(scope, path, found, partsLeft);
    return found;
}

bool countsPassingDice(const NameScope& scope, const Syntax& tree)
{
    const QString unread;
    const std::vector<ThrowPath> throws = throwsIn(scope, {&tree, &unread});
    return !throws.empty() && std::ranges::all_of(throws, isCounted);
}

bool countsItsCondition(const Syntax& node)
{
    return node.kind == Syntax::Kind::If && node.operands[1].isNumber(1) && node.operands[2].isNumber(0);
}

} // namespace clockmaker::game
