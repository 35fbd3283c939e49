#include "core/wording/languages/phrase.h"

#include <algorithm>

namespace clockmaker::languages {
namespace {

template <class Test>
bool anyWord(WordList list, const Test& test)
{
    for (qsizetype start = 0, end = 0; start < list.size(); start = ++end) {
        while (end < list.size() && list[end] != u' ')
            ++end;
        if (test(list.sliced(start, end - start)))
            return true;
    }
    return false;
}

} // namespace

bool isAmong(QStringView word, WordList list)
{
    return anyWord(list, [word](QStringView each) { return word == each; });
}

bool startsWithAny(QStringView word, WordList prefixes)
{
    return anyWord(prefixes, [word](QStringView each) { return word.startsWith(each); });
}

bool endsWithAny(QStringView word, WordList endings)
{
    return anyWord(endings, [word](QStringView each) { return word.endsWith(each); });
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

} // namespace clockmaker::languages
