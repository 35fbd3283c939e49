#include "core/base/sentences.h"

namespace clockmaker {

QString capitalised(const QString& phrase)
{
    return phrase.left(1).toUpper() + phrase.mid(1);
}

QString asSentence(const QString& phrase)
{
    const bool isClosed = phrase.isEmpty() || QStringView(u".?!…").contains(phrase.back());
    return isClosed ? capitalised(phrase) : capitalised(phrase) + u'.';
}

} // namespace clockmaker
