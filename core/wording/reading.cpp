#include "core/wording/reading.h"

#include "core/base/tr.h"
#include "core/steps/roll.h"
#include "core/wording/titles.h"

namespace clockmaker {
namespace {

using Kind = Syntax::Kind;
using Operator = Syntax::Operator;

enum Rank { IfRank, OrRank, AndRank, NotRank, ComparisonRank, SumRank, ProductRank, AtomRank };

int rankOf(const Syntax& syntax)
{
    if (syntax.kind == Kind::If)
        return IfRank;
    if (syntax.kind == Kind::Not)
        return NotRank;
    if (syntax.kind != Kind::Binary)
        return AtomRank;
    switch (syntax.op) {
    case Operator::Or: return OrRank;
    case Operator::And: return AndRank;
    case Operator::Add:
    case Operator::Subtract: return SumRank;
    case Operator::Multiply:
    case Operator::Divide:
    case Operator::Modulo: return ProductRank;
    default: return ComparisonRank;
    }
}

QString patternOf(Operator op)
{
    switch (op) {
    case Operator::Or: return Tr::tr("%1 or %2");
    case Operator::And: return Tr::tr("%1 and %2");
    case Operator::Equal: return Tr::tr("%1 is %2");
    case Operator::NotEqual: return Tr::tr("%1 is not %2");
    case Operator::Less: return Tr::tr("%1 is less than %2");
    case Operator::AtMost: return Tr::tr("%1 is at most %2");
    case Operator::Greater: return Tr::tr("%1 is more than %2");
    case Operator::AtLeast: return Tr::tr("%1 is at least %2");
    case Operator::Add: return Tr::tr("%1 plus %2");
    case Operator::Subtract: return Tr::tr("%1 minus %2");
    case Operator::Multiply: return Tr::tr("%1 × %2");
    case Operator::Divide: return Tr::tr("%1 divided by %2");
    case Operator::Modulo: return Tr::tr("the remainder of %1 divided by %2");
    }
    return {};
}

bool isSearch(const Syntax& call)
{
    static const QStringList searches{"count", "any", "all", "first", "sum"};
    return !call.operands.empty() && (call.operands[0].kind == Kind::Records || searches.contains(call.name));
}

bool isOnePlainDie(const Syntax& syntax)
{
    const auto isNumber = [](const Syntax& part) { return part.kind == Kind::Number; };
    if (syntax.kind != Kind::Dice || !std::ranges::all_of(syntax.operands, isNumber))
        return false;
    const bool several = !syntax.operands.empty() && syntax.operands[0].number != 1;
    return !several && syntax.term == dice::Term{.sides = syntax.term.sides};
}

} // namespace

QString Reading::phrase(const Syntax& syntax) const
{
    switch (syntax.kind) {
    case Kind::Number: return QString::number(syntax.number);
    case Kind::YesNo: return syntax.number != 0 ? Tr::tr("yes") : Tr::tr("no");
    case Kind::None: return Tr::tr("none");
    case Kind::Quoted: return Tr::tr("“%1”").arg(syntax.name);
    case Kind::Name:
        if (syntax.name == u"turn")
            return Tr::tr("the %1 number").arg(turnWord(m_design, {}));
        if (syntax.name == u"outcome")
            return Tr::tr("the outcome");
        return spokenValueName(m_design, m_flow, syntax.name);
    case Kind::Member: return member(syntax);
    case Kind::Call: return call(syntax);
    case Kind::Records: return records(syntax);
    case Kind::Dice: return dice(syntax);
    case Kind::Negate: return u'−' + operand(syntax.operands[0], AtomRank);
    case Kind::Not: {
        const Syntax& denied = syntax.operands[0];
        if (denied.kind == Kind::Call && denied.name == u"any" && isSearch(denied))
            return Tr::tr("there are no %1").arg(phrase(denied.operands[0]));
        const Question* question = findByName(m_design.questions, denied.name);
        // A question's title of several words is a statement: "he is at the wall".
        const bool isStatement =
            (question && question->title.count(u' ') > 1) || (denied.kind == Kind::Call && isSearch(denied));
        return (isStatement ? Tr::tr("it is not so that %1") : Tr::tr("not %1"))
            .arg(operand(denied, AtomRank));
    }
    case Kind::Binary: return binary(syntax);
    case Kind::If:
        return Tr::tr("%1 if %2, otherwise %3")
            .arg(operand(syntax.operands[1], OrRank), operand(syntax.operands[0], OrRank),
                 phrase(syntax.operands[2]));
    }
    return {};
}

QString Reading::condition(const Syntax& syntax) const
{
    if (syntax.kind == Kind::Call && syntax.name == u"chance" && syntax.operands.size() == 1)
        return Tr::tr("%1% of the time").arg(operand(syntax.operands[0], AtomRank));
    if (const QString rolls = faces(syntax); !rolls.isEmpty())
        return Tr::tr("on a %1 of %2").arg(dice(syntax.operands[0]), rolls);
    return Tr::tr("if %1").arg(phrase(syntax));
}

QString Reading::faces(const Syntax& comparison) const
{
    if (rankOf(comparison) != ComparisonRank || comparison.operands[0].kind != Kind::Dice ||
        comparison.operands[1].kind != Kind::Number || comparison.op == Operator::NotEqual)
        return {};
    const std::int64_t number = comparison.operands[1].number;
    FaceRange range{number, number};
    if (comparison.op == Operator::Less || comparison.op == Operator::AtMost)
        range = {std::nullopt, comparison.op == Operator::Less ? number - 1 : number};
    else if (comparison.op != Operator::Equal)
        range = {comparison.op == Operator::Greater ? number + 1 : number, std::nullopt};
    if (!range.low && *range.high >= 1 && isOnePlainDie(comparison.operands[0]))
        range.low = 1;
    return facesLabel(facesFrom({range}));
}

QString Reading::operand(const Syntax& syntax, int rank) const
{
    return rankOf(syntax) < rank ? u'(' + phrase(syntax) + u')' : phrase(syntax);
}

QString Reading::binary(const Syntax& syntax) const
{
    const int rank = rankOf(syntax);
    // Readers do not know that "and" binds more tightly than "or", so a mixture is always bracketed.
    const auto side = [&](const Syntax& part, int needed) {
        return operand(part, rank == OrRank && rankOf(part) == AndRank ? NotRank : needed);
    };
    const bool regroups = rank == OrRank || rank == AndRank;
    return patternOf(syntax.op).arg(side(syntax.operands[0], rank),
                                    side(syntax.operands[1], regroups ? rank : rank + 1));
}

QString Reading::member(const Syntax& syntax) const
{
    const Syntax& owner = syntax.operands[0];
    const QString column = spokenColumnName(m_design, syntax.name);
    if (owner.kind == Kind::Name && owner.name == u"it")
        return Tr::tr("its %1").arg(column);
    if (owner.kind == Kind::Name || owner.kind == Kind::Member)
        return Tr::tr("%1’s %2").arg(phrase(owner), column);
    return Tr::tr("the %1 of %2").arg(column, operand(owner, AtomRank));
}

QString Reading::call(const Syntax& syntax) const
{
    if (isSearch(syntax))
        return aggregate(syntax);
    QStringList arguments;
    for (const Syntax& argument : syntax.operands)
        arguments << operand(argument, ComparisonRank);
    const QString all = listed(arguments);
    const QString& name = syntax.name;
    if (name == u"min")
        return Tr::tr("the least of %1").arg(all);
    if (name == u"max")
        return Tr::tr("the greatest of %1").arg(all);
    if (name == u"abs")
        return Tr::tr("the size of (%1)").arg(all);
    if (name == u"chance")
        return Tr::tr("a %1% chance comes up").arg(all);
    if (name == u"doubles")
        return Tr::tr("%1 shows a double").arg(all);
    if (name == u"reached")
        return Tr::tr("%1 was reached").arg(all);
    if (name == u"turn")
        return Tr::tr("the %1 number").arg(all.isEmpty() ? turnWord(m_design, {}) : all);
    if (name == u"cards" && arguments.size() == 2)
        return Tr::tr("the number of cards in the %1 pile of %2").arg(arguments[1], arguments[0]);
    if (name == u"cards")
        return Tr::tr("the number of cards left in %1").arg(all);
    const QString title = spokenValueName(m_design, m_flow, name);
    if (findByName(m_design.sheets, name))
        return Tr::tr("%1 between %2").arg(title, all);
    return arguments.isEmpty() ? title : Tr::tr("%1 for %2").arg(title, all);
}

QString Reading::aggregate(const Syntax& syntax) const
{
    const Syntax& searched = syntax.operands[0];
    const QString among = phrase(searched);
    const QString value = syntax.operands.size() > 1 ? operand(syntax.operands[1], SumRank) : QString();
    const QString& name = syntax.name;
    if (name == u"count")
        return Tr::tr("the number of %1").arg(among);
    if (name == u"any")
        return Tr::tr("there are any %1").arg(among);
    if (name == u"first")
        return Tr::tr("the first of the %1").arg(among);
    if (name == u"all" && syntax.operands.size() > 1)
        return Tr::tr("for all %1, %2").arg(among, phrase(syntax.operands[1]));
    if (name == u"all") {
        return Tr::tr("for all %1, %2")
            .arg(spokenValueName(m_design, m_flow, searched.name),
                 searched.operands.empty() ? Tr::tr("yes") : phrase(searched.operands[0]));
    }
    if (name == u"min")
        return Tr::tr("the least %1 among %2").arg(value, among);
    if (name == u"max")
        return Tr::tr("the greatest %1 among %2").arg(value, among);
    return Tr::tr("the total %1 of %2").arg(value, among);
}

QString Reading::records(const Syntax& syntax) const
{
    QString sheet = spokenValueName(m_design, m_flow, syntax.name);
    if (!syntax.binder.isEmpty() && syntax.binder != u"it")
        sheet = Tr::tr("%1 (each called %2)").arg(sheet, spokenName(syntax.binder));
    if (syntax.operands.empty())
        return sheet;
    return Tr::tr("%1 where %2").arg(sheet, operand(syntax.operands[0], ComparisonRank - 1));
}

QString Reading::dice(const Syntax& syntax) const
{
    const auto isNumber = [](const Syntax& part) { return part.kind == Kind::Number; };
    const dice::Term& term = syntax.term;
    const bool isPlain = term == dice::Term{.count = term.count, .sides = term.sides};
    if (!isPlain || syntax.operands.size() != 2 || std::ranges::all_of(syntax.operands, isNumber))
        return diceLabel({m_source.mid(syntax.span.start, syntax.span.length)});
    const Syntax& count = syntax.operands[0];
    const QString sides = operand(syntax.operands[1], AtomRank);
    if (isNumber(count) && count.number == 1)
        return Tr::tr("a die with %1 sides").arg(sides);
    return Tr::tr("%1 dice with %2 sides").arg(operand(count, AtomRank), sides);
}

} // namespace clockmaker
