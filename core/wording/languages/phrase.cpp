#include "core/wording/languages/phrase.h"

#include <algorithm>

namespace clockmaker::grammar {

bool isAmong(QStringView word, WordList list)
{
    return list.split(u' ').contains(word);
}

bool startsWithAny(QStringView word, WordList prefixes)
{
    return std::ranges::any_of(prefixes.split(u' '),
                               [word](QStringView each) { return word.startsWith(each); });
}

bool endsWithAny(QStringView word, WordList endings)
{
    return std::ranges::any_of(endings.split(u' '), [word](QStringView each) { return word.endsWith(each); });
}

bool isSmallWord(QStringView word)
{
    return !word.isEmpty() && std::ranges::all_of(word, [](QChar letter) { return letter.isLower(); });
}

qsizetype Phrase::find(WordList list) const
{
    qsizetype index = size() - 2;
    while (index >= 0 && !isAmong(m_words[index], list))
        --index;
    return index;
}

QString Phrase::with(qsizetype index, const QString& words, qsizetype count) const
{
    return (m_words.first(index) << words << m_words.mid(index + count)).join(u' ');
}

} // namespace clockmaker::grammar
