// Comparisons, as statements.

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/steps/roll.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"

#include <QSet>

namespace clockmaker {
namespace {

using Comparison = Syntax::Operator;

/// "Not less" is never worded as "at least", since none is neither less nor more than anything.
QString comparisonPattern(Comparison op, bool deny)
{
    switch (op) {
    case Comparison::Equal: return deny ? Tr::tr("%1 is not %2") : Tr::tr("%1 is %2");
    case Comparison::Less: return deny ? Tr::tr("%1 is not less than %2") : Tr::tr("%1 is less than %2");
    case Comparison::AtMost: return deny ? Tr::tr("%1 is not %2 or less") : Tr::tr("%1 is at most %2");
    case Comparison::Greater: return deny ? Tr::tr("%1 is not more than %2") : Tr::tr("%1 is more than %2");
    default: return deny ? Tr::tr("%1 is not %2 or more") : Tr::tr("%1 is at least %2");
    }
}

/// For values that are never none.
Comparison inverted(Comparison op)
{
    switch (op) {
    case Comparison::Equal: return Comparison::NotEqual;
    case Comparison::Less: return Comparison::AtLeast;
    case Comparison::AtMost: return Comparison::Greater;
    case Comparison::Greater: return Comparison::AtMost;
    default: return Comparison::Less;
    }
}

QString turnPattern(Comparison op)
{
    switch (op) {
    //: %1 is the design's word for a turn, here and in the like phrases: "it is move 3".
    case Comparison::Equal: return Tr::tr("it is %1 %2");
    case Comparison::NotEqual: return Tr::tr("it is not %1 %2");
    case Comparison::Less: return Tr::tr("it is before %1 %2");
    case Comparison::AtMost: return Tr::tr("it is no later than %1 %2");
    case Comparison::Greater: return Tr::tr("it is after %1 %2");
    default: return Tr::tr("it is %1 %2 or later");
    }
}

QString countPattern(Comparison op)
{
    switch (op) {
    //: %1 is 2 or more, here and in the like phrases: "there are exactly 3 sites that are real".
    case Comparison::Equal: return Tr::tr("there are exactly %1 %2");
    case Comparison::NotEqual: return Tr::tr("there are not exactly %1 %2");
    case Comparison::Less: return Tr::tr("there are fewer than %1 %2");
    case Comparison::AtMost: return Tr::tr("there are at most %1 %2");
    case Comparison::Greater: return Tr::tr("there are more than %1 %2");
    default: return Tr::tr("there are at least %1 %2");
    }
}

bool isOnePlainDie(const Syntax& syntax)
{
    return syntax.operands[0].isNumber(1) && syntax.operands[1].kind == Syntax::Kind::Number &&
           syntax.term == dice::Term{.sides = syntax.term.sides};
}

/// Whether two readings of it may differ. `seen` holds the formulas that have been looked into.
bool isRandom(const NameScope& scope, const Syntax& syntax, QSet<const Formula*>& seen)
{
    return anyPart(syntax, [&](const Syntax& part) {
        if (part.refers.kind != Reference::Kind::Formula)
            return part.kind == Syntax::Kind::Dice || hasIdiom(part, Function::Idiom::Chance);
        const Formula* formula = findByName(scope.design().formulas, part.name);
        if (!formula || seen.contains(formula))
            return !formula;
        seen << formula;
        const Resolved body =
            scope.inFlow(nullptr).withParameters(formula->parameters).resolve(formula->value.text);
        return !body || isRandom(scope, *body, seen);
    });
}

} // namespace

ExpressionPhraser::Claim ExpressionPhraser::comparison(const Syntax& syntax, bool deny) const
{
    using Kind = Syntax::Kind;
    const Syntax& left = syntax.operands[0];
    const Syntax& right = syntax.operands[1];
    const Comparison op = syntax.op == Comparison::NotEqual ? Comparison::Equal : syntax.op;
    deny = deny != (syntax.op == Comparison::NotEqual);

    std::optional<Claim> idiom;
    if (op == Comparison::Equal && right.kind == Kind::None)
        idiom = presence(left, deny);
    else if (op == Comparison::Equal && right.kind == Kind::YesNo)
        idiom = claim(left, deny == (right.number != 0));
    else if (right.kind == Kind::Number)
        idiom = againstNumber(left, deny ? inverted(op) : op, right.number);
    if (idiom)
        return *idiom;
    if (op == Comparison::Equal && hasIdiom(left, Function::Idiom::Coming) && !isYesNo(right) &&
        value(left.operands[0]) == value(right)) {
        //: Of a value and its pending changes: "the level is about to change".
        const QString changes = Tr::tr("%1 is about to change");
        const QString subject = counted(right).text;
        return {(deny ? changes : Tr::tr("%1 is not about to change")).arg(subject), subject, !deny};
    }
    if (op == Comparison::Equal && isYesNo(left) && isYesNo(right)) {
        const auto side = [](const Claim& part) {
            return part.nesting > 0 ? u'(' + part.text + u')' : part.text;
        };
        //: Two statements that are both true or both false: "he is a leader exactly when a leader fell".
        return {.text = Tr::tr("%1 exactly when %2").arg(side(claim(left, false)), side(claim(right, deny))),
                .nesting = 1};
    }

    if (left.is(Comparison::Multiply) && left.operands[1].isNumber(100) && right.is(Comparison::Multiply) &&
        right.operands[1].kind == Kind::Number) {
        //: "30% of the garrison"
        const QString share = Tr::tr("%1% of %2").arg(value(right.operands[1]), whole(right.operands[0]));
        return {comparisonPattern(op, deny).arg(counted(left.operands[0]).held(Precedence::Sum), share)};
    }
    const Amount subject = counted(left);
    if (const std::optional<QString> turn = clockWord(right);
        turn && m_names.isBrief() && !deny && (op == Comparison::Less || op == Comparison::Equal)) {
        //: %2 is the design's word for a turn: "turn of arrival is before this turn".
        const QString before = Tr::tr("%1 is before this %2");
        return {(op == Comparison::Less ? before : Tr::tr("%1 is this %2")).arg(subject.text, *turn)};
    }
    Amount other = counted(right);
    if (left.refers.kind == Reference::Kind::Outcome && right.kind == Kind::Quoted)
        other.text = spokenOutcome(other.text);
    // The open-ended side goes last, where nothing can be read as part of it.
    if (subject.precedence == Precedence::Open && other.precedence != Precedence::Open && !other.figures)
        return {.text = comparisonPattern(mirrored(op), deny).arg(other.text, subject.text), .nesting = 1};
    const auto isNamedNumber = [this](const Syntax& side) {
        return side.refers.isStored() && !isSetting(side) && side.type == numberType;
    };
    const bool equates = op == Comparison::Equal && !deny && !other.figures && !m_names.isBrief() &&
                         (isNamedNumber(left) || isNamedNumber(right));
    //: Of two numbers: "the score equals the enemy score".
    const QString equals = Tr::tr("%1 equals %2");
    const QString text =
        (equates ? equals : comparisonPattern(op, deny)).arg(subject.held(Precedence::Sum), other.text);
    if (other.precedence == Precedence::Open)
        return {.text = text, .nesting = 1};
    // Each mention of dice is a separate roll, so two mentions must stay two.
    QSet<const Formula*> seen;
    return {text, isRandom(m_names.scope(), left, seen) ? QString() : subject.text, deny};
}

/// That a record or a name is, or is not, none.
std::optional<ExpressionPhraser::Claim> ExpressionPhraser::presence(const Syntax& syntax, bool present) const
{
    if (std::optional<Claim> joining = connection(syntax, present))
        return joining;
    const Meaning meaning = meaningOf(syntax);
    if (!syntax.refers.isStored() || isSetting(syntax) || syntax.type.index < 0 ||
        grammar().hasDeterminer(meaning.words) || pairOf(syntax))
        return {};
    const QString owner = ownerOf(syntax, meaning);
    const QString one = grammar().indefinite(meaning.words);
    if (owner.isEmpty()) {
        //: %1 is a noun with no article: "there is no host".
        const QString absent = Tr::tr("there is no %1", "a value is none").arg(meaning.words);
        //: "there is a host", "there is a nation that is at war"
        return Claim{present ? Tr::tr("there is %1").arg(one) : absent};
    }
    //: %2 is a column, with no article: "the envoy has no court".
    const QString lacks = Tr::tr("%1 has no %2").arg(owner, meaning.words);
    //: "the envoy has a court"
    return Claim{present ? Tr::tr("%1 has %2").arg(owner, one) : lacks, owner, !present};
}

/// Turns, counts and remainders, which are never none, and have phrases of their own.
std::optional<ExpressionPhraser::Claim> ExpressionPhraser::againstNumber(const Syntax& left, Comparison op,
                                                                         std::int64_t number) const
{
    const QString figure = QString::number(number);
    if (const std::optional<QString> turn = clockWord(left))
        return Claim{turnPattern(op).arg(*turn, figure)};
    if (hasIdiom(left, Function::Idiom::Count)) {
        const bool some = number == 0 ? op == Comparison::Greater || op == Comparison::NotEqual
                                      : number == 1 && op == Comparison::AtLeast;
        const bool noOne = number == 0 ? op == Comparison::Equal || op == Comparison::AtMost
                                       : number == 1 && op == Comparison::Less;
        if (some || noOne)
            return existence(left, noOne);
        if (number > 1)
            return Claim{.text = countPattern(op).arg(figure, found(left.operands[0], true)), .nesting = 1};
    }
    if (m_names.isBrief() && !left.is(Comparison::Modulo))
        return briefComparison(left, op, number);
    if (!left.is(Comparison::Modulo) || (op != Comparison::Equal && op != Comparison::NotEqual))
        return {};
    const QString divisor = whole(left.operands[1]);
    if (number == 0) {
        const QString pattern =
            op == Comparison::Equal ? Tr::tr("%1 is a multiple of %2") : Tr::tr("%1 is not a multiple of %2");
        return Claim{pattern.arg(amount(left.operands[0]).held(Precedence::Sum), divisor)};
    }
    //: %3 is the remainder: "the round divided by 3 leaves 1".
    const QString leaves = Tr::tr("%1 divided by %2 leaves %3");
    return Claim{(op == Comparison::Equal ? leaves : Tr::tr("%1 divided by %2 does not leave %3"))
                     .arg(whole(left.operands[0]), divisor, figure)};
}

/// The totals for which a comparison of plain dice with a number holds. Empty for anything else.
QString ExpressionPhraser::faces(const Syntax& comparison) const
{
    const Comparison op = comparison.op;
    if (!comparison.isComparison() || op == Comparison::NotEqual ||
        comparison.operands[0].kind != Syntax::Kind::Dice ||
        comparison.operands[1].kind != Syntax::Kind::Number || !isFigures(comparison.operands[0]))
        return {};
    const std::int64_t number = comparison.operands[1].number;
    FaceRange range{number, number};
    if (op == Comparison::Less || op == Comparison::AtMost)
        range = {std::nullopt, op == Comparison::Less ? number - 1 : number};
    else if (op != Comparison::Equal)
        range = {op == Comparison::Greater ? number + 1 : number, std::nullopt};
    if (!range.low && *range.high >= 1 && isOnePlainDie(comparison.operands[0]))
        range.low = 1;
    return facesLabel(facesFrom({range}));
}

} // namespace clockmaker
