// Dice. The short forms that every wargamer knows stay, and their options are spelt out.

#include "core/base/tr.h"
#include "core/wording/dice_phrases.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"

namespace clockmaker {
namespace {

/// In the order that they are applied.
QStringList optionsOf(const ExpressionPhraser& phraser, const Syntax& rolled)
{
    const dice::Term& term = rolled.term;
    const auto faces = [&](const dice::FaceTest& test) { return facesPassing(phraser, rolled, test); };
    QStringList options = throwingOptions(term, faces);
    if (term.success)
        options << Tr::tr("counting the dice that show %1").arg(faces(*term.success));
    return options;
}

/// "D6", "D66", "DAv". Empty for a die that has no short name.
QString shortNameOf(const dice::Term& term)
{
    if (term.faces.empty())
        return u'D' + QString::number(term.sides).repeated(term.digits);
    if (term.faces == std::vector<std::int64_t>{-1, 0, 1})
        return QStringLiteral("DF");
    return term.faces == std::vector<std::int64_t>{2, 3, 3, 4, 4, 5} ? QStringLiteral("DAv") : QString();
}

} // namespace

ExpressionPhraser::Amount ExpressionPhraser::dice(const Syntax& syntax) const
{
    const dice::Term& term = syntax.term;
    const Syntax& count = syntax.operands[0];
    const Syntax& sides = syntax.operands[1];
    // A die of 66 sides must not be taken for two dice that are read as digits.
    const bool looksLikeDigits = term.digits == 1 && (term.sides == 66 || term.sides == 666);
    const bool hasFixedSides = sides.kind == Syntax::Kind::Number;
    const QString name = hasFixedSides && !looksLikeDigits ? shortNameOf(term) : QString();
    const Amount number = amount(count);
    Amount rolled;
    if (!name.isEmpty() && count.kind == Syntax::Kind::Number) {
        const bool countIsWritten = count.span.start == syntax.span.start && count.span.length > 0;
        rolled = {count.number == 1 && !countIsWritten ? name : number.text + name, Precedence::Whole, true};
    } else if (!name.isEmpty()) {
        //: %1 is a kind of die: "as many D10 as the strength".
        rolled = {Tr::tr("as many %1 as %2").arg(name, number.held(Precedence::Whole))};
    } else if (count.isNumber(1) && grammar().namesDie(meaningOf(sides).words)) {
        //: %1 is a value that gives the die's sides: "a roll of the envoy’s die".
        rolled = {Tr::tr("a roll of %1").arg(value(sides))};
    } else {
        QStringList marks;
        for (const std::int64_t face : term.faces)
            marks << QString::number(face);
        //: Describes a die: "a die marked 0, 1, 1 and 2".
        QString sort = Tr::tr("marked %1").arg(listed(marks));
        if (marks.isEmpty()) {
            //: Describes a die: "a die with as many sides as the envoy’s rank".
            const QString variable = Tr::tr("with as many sides as %1");
            //: Describes a die: "a die with 66 sides".
            sort = (hasFixedSides ? Tr::tr("with %1 sides") : variable).arg(whole(sides));
        }
        //: %2 describes them: "3 dice marked 0, 1, 1 and 2".
        const QString fixed = Tr::tr("%1 dice %2");
        //: %2 describes them: "as many dice marked 0, 1, 1 and 2 as the strength".
        const QString several = number.figures ? fixed : Tr::tr("as many dice %2 as %1");
        //: %1 describes it: "a die marked 0, 1, 1 and 2".
        const QString one = Tr::tr("a die %1").arg(sort);
        rolled = {count.isNumber(1) ? one : several.arg(number.held(Precedence::Whole), sort),
                  Precedence::Open};
    }
    const QStringList options = optionsOf(*this, syntax);
    return options.isEmpty() ? rolled
                             : Amount{Tr::tr("%1, %2").arg(rolled.text, listed(options)), Precedence::Open};
}

} // namespace clockmaker
