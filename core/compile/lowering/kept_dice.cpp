#include "core/compile/lowering/kept_dice.h"

#include "core/base/tr.h"
#include "core/expression/design_names.h"
#include "core/model/design_strings.h"

#include <QRegularExpression>
#include <QSet>

namespace clockmaker::lowering {
namespace {

/// As the call is written, so that no name of the design's can be the same.
QString keptDiceName(const QString& roll, Function::Idiom part)
{
    return std::ranges::find(builtInFunctions(), part, &Function::idiom)->name + u'(' + roll + u')';
}

/// Slots are given out before any rule is resolved, so this goes by the text. A false match costs only a
/// slot.
QSet<QString> callsOnNames(const Design& design, const Flow& flow)
{
    static const QRegularExpression call(R"((doubles|highest|lowest)\s*\([\s(]*([\p{L}\p{N}\p{M}_]+)\s*\))");
    Design alone;
    alone.flows = {flow};
    QSet<QString> calls;
    forEachString(alone, [&](const QString& text, const StringSite& where) {
        if (where.kind == StringSite::Kind::Words || where.isOnPaper || !text.contains(u'('))
            return;
        for (const QRegularExpressionMatch& match : call.globalMatch(text)) {
            if (!findCallable(design, match.captured(1), true).part)
                calls << match.captured(1) + u'(' + match.captured(2) + u')';
        }
    });
    return calls;
}

/// How many dice it can keep, where three stands for any more. Nothing if a double could be missed.
std::optional<std::int64_t> mostDiceKept(const Syntax& node)
{
    constexpr std::int64_t many = 3;
    if (node.kind == Syntax::Kind::Dice) {
        const bool isFixed = node.operands[0].kind == Syntax::Kind::Number &&
                             node.term.explosion != dice::Term::Explosion::NewDie;
        return std::min(many, isFixed ? node.term.kept() : node.term.keptOf(dice::maxCount));
    }
    std::int64_t most = 0;
    for (const Syntax& operand : node.operands) {
        const std::optional<std::int64_t> own = mostDiceKept(operand);
        const bool adds = node.kind != Syntax::Kind::If;
        if (!own || (adds && std::min(most, *own) > 0 && std::max(most, *own) >= many))
            return std::nullopt;
        most = adds ? most + *own : std::max(most, *own);
    }
    return most;
}

} // namespace

QList<ValueSymbol> keptDiceLocals(const Design& design, const Flow& flow, int firstSlot)
{
    using enum Function::Idiom;
    QStringList rolls;
    for (const Step& step : flow.steps) {
        if (const auto* roll = std::get_if<RollRule>(&step.rule); roll && !roll->as.isEmpty())
            rolls << roll->as.text;
    }
    if (rolls.isEmpty())
        return {};
    rolls.removeDuplicates();
    const QSet<QString> calls = callsOnNames(design, flow);
    QList<ValueSymbol> locals;
    for (const QString& roll : std::as_const(rolls)) {
        const auto declare = [&](Function::Idiom part, Type type, const QString& title) {
            if (const QString name = keptDiceName(roll, part); calls.contains(name))
                locals << ValueSymbol{{{}, name, title.arg(humanised(roll))},
                                      type,
                                      firstSlot + static_cast<int>(locals.size())};
        };
        //: %1 is the name of a roll.
        declare(Doubles, yesNoType, Tr::tr("A double in %1"));
        //: %1 is the name of a roll.
        declare(HighestDie, numberType, Tr::tr("The highest die of %1"));
        //: %1 is the name of a roll.
        declare(LowestDie, numberType, Tr::tr("The lowest die of %1"));
    }
    return locals;
}

const ValueSymbol* keptDiceLocal(const FlowSymbol& flow, const QString& roll, Function::Idiom part)
{
    return roll.isEmpty() ? nullptr : findByName(flow.locals, keptDiceName(roll, part));
}

bool showsEveryDouble(const Syntax& dice)
{
    return mostDiceKept(dice).has_value();
}

} // namespace clockmaker::lowering
