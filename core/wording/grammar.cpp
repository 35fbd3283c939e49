#include "core/wording/grammar.h"

#include "core/base/tr.h"

namespace clockmaker {

QString Grammar::midSentence(const QString& title) const
{
    return losesCapital(title) ? title.left(1).toLower() + title.mid(1) : title;
}

QString Grammar::possessed(const QString& owner, const QString& noun) const
{
    //: %2 is a column of the record %1: "the envoy’s court".
    return Tr::tr("%1’s %2").arg(owner, noun);
}

/// The catalogue names its own language, so the grammar always suits the phrases.
const Grammar& grammar()
{
    static const Grammar neutral;
    //: Never shown. It chooses the rules of grammar: "de" for German.
    const QString language = Tr::tr("en", "the code of this language");
    if (language == u"en")
        return languages::english();
    if (language == u"de")
        return languages::german();
    return language == u"fr" ? languages::french() : neutral;
}

} // namespace clockmaker
