// Calls of the language's functions, in the phrases of their table.

#include "core/base/tr.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"

namespace clockmaker {
namespace {

/// Sorts the terms of a sum into those that are added and those that are taken away.
void sortTerms(const Syntax& sum, QList<const Syntax*>& added, QList<const Syntax*>& taken)
{
    const bool subtracts = sum.is(Syntax::Operator::Subtract);
    if (!subtracts && !sum.is(Syntax::Operator::Add)) {
        added << &sum;
        return;
    }
    sortTerms(sum.operands[0], added, taken);
    sortTerms(sum.operands[1], subtracts ? taken : added, subtracts ? added : taken);
}

/// The number and the other operand of `min` or `max`, if it has just these two. Otherwise nulls.
std::pair<const Syntax*, const Syntax*> limitOf(const Syntax& call, Function::Idiom idiom)
{
    if (!hasIdiom(call, idiom) || call.refers.function->isSearch() || call.operands.size() != 2)
        return {};
    const bool leads = call.operands[0].kind == Syntax::Kind::Number;
    const Syntax& limit = call.operands[leads ? 0 : 1];
    return {limit.kind == Syntax::Kind::Number ? &limit : nullptr, &call.operands[leads ? 1 : 0]};
}

/// All at once, so that a %1 in a title stays as it is.
QString withOperands(const char* phrase, const QStringList& words)
{
    const QString pattern = Tr::tr(phrase);
    if (words.size() < 3)
        return words.size() < 2 ? pattern.arg(words.value(0)) : pattern.arg(words[0], words[1]);
    return pattern.arg(words[0], words[1], words[2]);
}

} // namespace

ExpressionPhraser::Amount ExpressionPhraser::function(const Syntax& call, bool deny) const
{
    const Function& called = *call.refers.function;
    if (called.isSearch())
        return aggregate(call);
    if (called.operand(0) == Function::Operand::Links)
        return way(call);
    if (called.idiom == Function::Idiom::AtPlace && call.operands[1].isNumber(1)) {
        //: The first record of a row or track: "the action at the front".
        return {Tr::tr("the %1 at the front").arg(operandWords(call, 0))};
    }
    if (called.idiom == Function::Idiom::AtPlace && !isFigures(call.operands[1])) {
        //: A record of a row or track: "the action whose place is the card’s slot".
        return {Tr::tr("the %1 whose place is %2").arg(operandWords(call, 0), operandWords(call, 1))};
    }
    const bool isDifference = called.idiom == Function::Idiom::Difference;
    if (const std::optional<Amount> idiom = isDifference ? difference(call.operands[0]) : clamped(call))
        return *idiom;

    QStringList words{operandWords(call, 0)};
    for (std::size_t index = 1; index < call.operands.size(); ++index)
        words << operandWords(call, index);
    const Precedence precedence =
        called.operand(0) <= Function::Operand::Test ? Precedence::Open : Precedence::Whole;
    if (!called.longPhrase || words.size() <= called.needed())
        return {withOperands(deny ? called.denial : called.phrase, words), precedence};
    if (called.repeats)
        return {withOperands(called.longPhrase, {listed(words)}), precedence};
    words.prepend(words.takeLast());
    return {withOperands(called.longPhrase, words), precedence};
}

QString ExpressionPhraser::operandWords(const Syntax& call, std::size_t index) const
{
    using enum Function::Operand;
    static const Syntax leftOut;
    const Function& called = *call.refers.function;
    const Syntax& operand = index < call.operands.size() ? call.operands[index] : leftOut;
    switch (called.operand(index)) {
    case Number:
    case Ordered:
    case Test: return amount(operand).held(called.operands.size() > 1 ? Precedence::Whole : Precedence::Sum);
    case Tracked:
    case Space: return whole(operand);
    case Stored: return quantity(operand);
    case Track: return grammar().headOf(m_names.nounsOf({operand.name}).one);
    case Links: return operand.refers.part ? wordsFor(*operand.refers.part) : spokenName(operand.name);
    case Deck: return titleIn(m_names.design().decks, {operand.name});
    case Pile: return spokenName(operand.name);
    case Clock: return turnWord(m_names.design(), {operand.name});
    case Outcome:
        return operand.kind == Syntax::Kind::Quoted ? spokenOutcome(value(operand)) : value(operand);
    case Dice:
    case Records: break;
    }
    return value(operand);
}

/// `max(1, min(6, x))`, either way round.
std::optional<ExpressionPhraser::Amount> ExpressionPhraser::clamped(const Syntax& call) const
{
    using enum Function::Idiom;
    const bool isLeast = hasIdiom(call, Lowest);
    const auto [outer, inner] = limitOf(call, isLeast ? Lowest : Highest);
    if (!outer)
        return {};
    const auto [second, kept] = limitOf(*inner, isLeast ? Highest : Lowest);
    const Syntax* low = isLeast ? second : outer;
    const Syntax* high = isLeast ? outer : second;
    if (!second || low->number > high->number)
        return {};
    //: "the level plus the shift, kept between 1 and 6"
    const QString pattern = Tr::tr("%1, kept between %2 and %3");
    return Amount{pattern.arg(amount(*kept).held(Precedence::Sum), value(*low), value(*high)),
                  Precedence::Open};
}

/// The size of `syntax`, if something is taken away in it.
std::optional<ExpressionPhraser::Amount> ExpressionPhraser::difference(const Syntax& syntax) const
{
    QList<const Syntax*> added;
    QList<const Syntax*> taken;
    sortTerms(syntax, added, taken);
    if (taken.isEmpty())
        return {};
    const auto total = [this](const QList<const Syntax*>& terms) {
        QString sum;
        for (const Syntax* term : terms) {
            const QString words = whole(*term);
            sum = sum.isEmpty() ? words : Tr::tr("%1 plus %2").arg(sum, words);
        }
        return terms.size() > 1 ? u'(' + sum + u')' : sum;
    };
    return Amount{Tr::tr("the difference between %1 and %2").arg(total(added), total(taken)),
                  Precedence::Open};
}

} // namespace clockmaker
