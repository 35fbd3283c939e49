#include "core/steps/dice_words.h"

#include "core/base/tr.h"

namespace clockmaker {

QString passRule(dice::FaceTest::Comparison comparison, const QString& value)
{
    using enum dice::FaceTest::Comparison;
    switch (comparison) {
    //: %1 is a number or a value, as in the like phrases. A die that "passes" is a success.
    case AtMost: return Tr::tr("each die at or under %1 passes").arg(value);
    case AtLeast: return Tr::tr("each die at or over %1 passes").arg(value);
    case Less: return Tr::tr("each die under %1 passes").arg(value);
    case Greater: return Tr::tr("each die over %1 passes").arg(value);
    case Equal: break;
    }
    return Tr::tr("each die that shows %1 passes").arg(value);
}

QString passingOn(const QString& faces, const QString& passing)
{
    if (passing.isEmpty()) {
        //: %1 is the faces on which a die is a success: "2D6, passing on 1–4".
        return Tr::tr("passing on %1").arg(faces);
    }
    //: %1 is the designer's word for what a successful die does, and %2 its faces: "hitting on 1–2".
    return Tr::tr("%1 on %2", "a die's success and its faces").arg(passing, faces);
}

QString passesLabel(std::int64_t passes, const QString& passing)
{
    return passesLabel(QString::number(passes), passing);
}

QString passesLabel(const QString& passes, const QString& passing)
{
    if (!passing.isEmpty()) {
        //: %1 is the designer's word for what a successful die does: "1 die hitting".
        const QString one = Tr::tr("1 die %1").arg(passing);
        //: %1 is 0, a number above 1, or a range: "2 dice hitting".
        return passes == u"1" ? one : Tr::tr("%1 dice %2", "successes").arg(passes, passing);
    }
    //: One die is a success.
    const QString one = Tr::tr("1 passes");
    //: So many dice are successes. %1 is 0, a number above 1, or a range: "2 pass", "1–2 pass".
    return passes == u"1" ? one : Tr::tr("%1 pass").arg(passes);
}

QString facesPassing(const dice::FaceTest& test)
{
    using enum dice::FaceTest::Comparison;
    if (test.comparison == Less)
        return facesPassing(AtMost, QString::number(test.face - 1));
    if (test.comparison == Greater)
        return facesPassing(AtLeast, QString::number(test.face + 1));
    return facesPassing(test.comparison, QString::number(test.face));
}

QString facesPassing(dice::FaceTest::Comparison comparison, const QString& value)
{
    using enum dice::FaceTest::Comparison;
    switch (comparison) {
    case Less: return Tr::tr("less than %1").arg(value);
    case AtMost: return Tr::tr("%1 or less").arg(value);
    case Greater: return Tr::tr("more than %1").arg(value);
    case AtLeast: return Tr::tr("%1 or more").arg(value);
    case Equal: break;
    }
    return value;
}

QStringList throwingOptions(const dice::Term& term,
                            const std::function<QString(const dice::FaceTest&)>& facesOfTest)
{
    using enum dice::Term::Keep;
    QStringList options;
    if (term.rerollOnce) {
        //: An option of dice, as are the like phrases: "2D6, rerolling once any die that shows 1".
        options << Tr::tr("rerolling once any die that shows %1").arg(facesOfTest(*term.rerollOnce));
    }
    const QString exploding = term.explodesOn ? facesOfTest(*term.explodesOn) : QString();
    if (term.explosion == dice::Term::Explosion::NewDie)
        options << (term.explodesOn ? Tr::tr("throwing an extra die for each that shows %1").arg(exploding)
                                    : Tr::tr("throwing an extra die for each that shows its highest face"));
    if (term.explosion == dice::Term::Explosion::SameDie)
        options << (term.explodesOn ? Tr::tr("adding another roll to any die that shows %1").arg(exploding)
                                    : Tr::tr("adding another roll to any die that shows its highest face"));
    switch (term.keep) {
    case Highest: options << Tr::tr("keeping the highest %1").arg(term.keepCount); break;
    case Lowest: options << Tr::tr("keeping the lowest %1").arg(term.keepCount); break;
    case DropHighest: options << Tr::tr("dropping the highest %1").arg(term.keepCount); break;
    case DropLowest: options << Tr::tr("dropping the lowest %1").arg(term.keepCount); break;
    case All: break;
    }
    return options;
}

QString rangesLabel(const QList<FaceRange>& ranges)
{
    QStringList parts;
    for (const auto& [low, high] : ranges) {
        if (!low)
            parts << (high ? Tr::tr("%1 or less").arg(*high) : Tr::tr("otherwise"));
        else if (!high)
            parts << QString::number(*low) + u'+';
        else if (*low == *high)
            parts << QString::number(*low);
        else
            parts << (*low < 0 ? Tr::tr("%1 to %2") : QStringLiteral("%1–%2")).arg(*low).arg(*high);
    }
    return parts.join(QStringLiteral(", "));
}

QString marginWords(FaceRange range, const QString& first, const QString& second)
{
    if (range == FaceRange{0, 0}) {
        //: Both sides of an opposed roll have the same total.
        return Tr::tr("Tie");
    }
    QString winner = first;
    if (range == FaceRange{0, std::nullopt} || range == FaceRange{std::nullopt, 0}) {
        //: %1 wins an opposed roll, or ties. Its name may be a plural, so use no verb.
        return Tr::tr("%1 ahead, or a tie").arg(range.low ? first : second);
    }
    if (range.high && *range.high < 0) {
        range = {-*range.high, range.low ? std::optional(-*range.low) : std::nullopt};
        winner = second;
    }
    if (range.low.value_or(0) <= 0)
        return {};
    if (range == FaceRange{1, std::nullopt}) {
        //: %1 wins an opposed roll. Its name may be a plural, so use no verb.
        return Tr::tr("%1 ahead").arg(winner);
    }
    //: %1 wins an opposed roll by the margin %2: "Attacker by 1–2".
    return Tr::tr("%1 by %2", "a winner and a margin").arg(winner, rangesLabel({range}));
}

} // namespace clockmaker
