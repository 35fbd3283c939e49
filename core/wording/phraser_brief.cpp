// The forms that brief words use in place of sentences.

#include "core/base/tr.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"

namespace clockmaker {
namespace {

/// `op` is Equal, AtLeast or AtMost.
QString countWords(Syntax::Operator op, std::int64_t number, const QString& things)
{
    const QString figures = QString::number(number);
    if (op == Syntax::Operator::AtMost) {
        //: "2 or fewer engines lost"
        return Tr::tr("%1 or fewer %2").arg(figures, things);
    }
    const QString one = number == 1 && op == Syntax::Operator::Equal ? grammar().singular(things) : QString();
    return figures + (op == Syntax::Operator::AtLeast ? "+ " : " ") + (one.isEmpty() ? things : one);
}

} // namespace

QString ExpressionPhraser::articled(const QString& words, const Syntax& syntax) const
{
    return m_names.isBrief() && syntax.type.kind != Type::Kind::Record ? words : grammar().definite(words);
}

/// "3+ engines lost", "no ammunition", "level is 4 or less".
std::optional<ExpressionPhraser::Claim>
ExpressionPhraser::briefComparison(const Syntax& left, Syntax::Operator op, std::int64_t number) const
{
    using enum Syntax::Operator;
    const bool isNamed = left.refers.isStored() || left.refers.kind == Reference::Kind::Formula ||
                         left.refers.kind == Reference::Kind::Question;
    if (!isNamed || left.type != numberType || op == NotEqual || number < 0 ||
        number == std::numeric_limits<std::int64_t>::max())
        return {};
    if (op == Less || op == Greater)
        return briefComparison(left, op == Less ? AtMost : AtLeast, op == Less ? number - 1 : number + 1);

    const QString subject = value(left);
    const Meaning meaning = meaningOf(left);
    const QString owner = ownerOf(left, meaning);
    const bool isOwned = !owner.isEmpty();
    if (const QString owned = grammar().counted(meaning.words);
        isOwned && !owned.isEmpty() && !pairOf(left)) {
        const bool isNone = number == 0 && op != AtLeast;
        const QString text = isNone ? Tr::tr("%1 has no %2").arg(owner, owned)
                                    : Tr::tr("%1 has %2").arg(owner, countWords(op, number, owned));
        return Claim{text, owner, isNone};
    }
    const QString things = isOwned ? QString() : grammar().counted(subject);
    const bool startsAtZero = left.refers.variable && left.refers.variable->least == 0;
    if (number == 0 && op != AtLeast && (!things.isEmpty() || (startsAtZero && !isOwned))) {
        //: A number is zero: "no engines lost".
        return Claim{Tr::tr("no %1", "a number is zero").arg(things.isEmpty() ? subject : things)};
    }
    if (!things.isEmpty() && op != Equal)
        return Claim{countWords(op, number, things)};
    QString figures = QString::number(number);
    if (op == AtLeast)
        figures += u'+';
    if (op == AtMost)
        figures = Tr::tr("%1 or less").arg(figures);
    if (!isOwned && !subject.contains(u' '))
        return Claim{subject + u' ' + figures};
    // A formula may roll dice, and then two mentions must stay two.
    const bool isSteady = left.refers.kind != Reference::Kind::Formula ||
                          (m_names.scope().valueOf(left.refers).tree &&
                           !mayRollDice(*m_names.scope().valueOf(left.refers).tree));
    return Claim{Tr::tr("%1 is %2").arg(subject, figures), isSteady ? subject : QString()};
}

ExpressionPhraser::Amount ExpressionPhraser::briefArithmetic(const Syntax& syntax) const
{
    using enum Syntax::Operator;
    if (syntax.op == Modulo || (syntax.op == Divide && syntax.operands[1].isNumber(2)))
        return division(syntax);
    if (const std::optional<QString> turn = clockWord(syntax.operands[0]);
        turn && syntax.operands[1].isNumber(1) && (syntax.op == Add || syntax.op == Subtract)) {
        //: %1 is the design's word for a turn.
        const QString next = Tr::tr("next %1", "the turn after this one");
        //: %1 is the design's word for a turn.
        return {(syntax.op == Add ? next : Tr::tr("last %1", "the turn before this one")).arg(*turn)};
    }
    const Amount left = amount(syntax.operands[0]);
    const Amount right = amount(syntax.operands[1]);
    const bool figures = left.figures && right.figures;
    if (syntax.op == Divide) {
        return {
            Tr::tr("%1 ÷ %2 (round down)").arg(left.held(Precedence::Product), right.held(Precedence::Whole)),
            Precedence::Product};
    }
    if (syntax.op == Multiply)
        return {left.held(Precedence::Product) + " × " + right.held(Precedence::Whole), Precedence::Product,
                figures};
    return {left.held(Precedence::Sum) + (syntax.op == Add ? " + " : " − ") + right.held(Precedence::Product),
            Precedence::Sum, figures};
}

/// The chart's title, with only those keys that its own headings do not name.
QString ExpressionPhraser::briefLookUp(const Syntax& call) const
{
    const LookupTable& table = m_names.design().lookups[call.refers.index];
    QStringList keys;
    bool areHeadings = true;
    for (const Syntax& key : call.operands) {
        const QString heading = keys.isEmpty() ? table.rowTitle : table.columnTitle;
        keys << whole(key);
        areHeadings = areHeadings && keys.last().compare(heading, Qt::CaseInsensitive) == 0;
    }
    const QString title = displayName(table);
    return areHeadings ? title : Tr::tr("%1 for %2").arg(Tr::tr("“%1”").arg(title), listed(keys));
}

} // namespace clockmaker
