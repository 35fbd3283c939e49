#include "core/wording/grammar.h"

#include "core/base/tr.h"
#include "core/wording/languages/rules.h"

namespace clockmaker::grammar {
namespace {

/// The catalogue names its own language, so the grammar always suits the phrases.
const Rules& currentRules()
{
    static const Rules neutral;
    //: Never shown. It chooses the rules of grammar: "de" for German.
    const QString language = Tr::tr("en", "the code of this language");
    if (language == u"en")
        return englishRules();
    if (language == u"de")
        return germanRules();
    return language == u"fr" ? frenchRules() : neutral;
}

} // namespace

Form formOf(const QString& words)
{
    return currentRules().formOf(Phrase(words));
}

QString midSentence(const QString& title)
{
    return currentRules().losesCapital(Phrase(title)) ? title.left(1).toLower() + title.mid(1) : title;
}

bool isWordedAsQuestion(const QString& title)
{
    return currentRules().isWordedAsQuestion(Phrase(title));
}

bool hasDeterminer(const QString& noun)
{
    return currentRules().hasDeterminer(Phrase(noun));
}

bool endsInDeterminer(const QString& words)
{
    return currentRules().endsInDeterminer(Phrase(words));
}

bool endsInPreposition(const QString& words)
{
    return currentRules().endsInPreposition(Phrase(words));
}

bool namesDie(const QString& words)
{
    return currentRules().namesDie(Phrase(words));
}

QString definite(const QString& noun)
{
    return hasDeterminer(noun) ? noun : currentRules().definite(noun);
}

QString indefinite(const QString& noun)
{
    return currentRules().indefinite(noun);
}

QString possessed(const QString& owner, const QString& noun)
{
    return currentRules().possessed(owner, noun);
}

QString asQuantity(const QString& noun)
{
    return hasDeterminer(noun) ? noun : currentRules().asQuantity(noun);
}

QString singular(const QString& plural)
{
    return currentRules().singular(plural);
}

QString plural(const QString& noun)
{
    return currentRules().plural(noun);
}

QString headOf(const QString& noun)
{
    return currentRules().headOf(noun);
}

QString denied(const QString& statement)
{
    return currentRules().denied(statement);
}

QString ofSeveral(const QString& predicate)
{
    return currentRules().ofSeveral(Phrase(predicate));
}

QString complementOf(const QString& predicate)
{
    return currentRules().complementOf(Phrase(predicate));
}

QString mended(const QString& phrase)
{
    return currentRules().mended(phrase);
}

} // namespace clockmaker::grammar
