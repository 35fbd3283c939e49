#pragma once

#include <QStringList>

namespace clockmaker::languages {

/// Words with a space between each and the next: u"is are was".
using WordList = QStringView;

bool isAmong(QStringView word, WordList list);
bool startsWithAny(QStringView word, WordList prefixes);
bool endsWithAny(QStringView word, WordList endings);
/// Whether it has letters, all of them small, and nothing else.
bool isSmallWord(QStringView word);

/// A text taken apart at its spaces.
class Phrase {
public:
    Phrase(const QString& text) : m_words(text.split(u' ')) {}

    qsizetype size() const { return m_words.size(); }
    /// Empty beyond either end.
    QString operator[](qsizetype index) const { return m_words.value(index); }
    QString last() const { return m_words.last(); }
    auto begin() const { return m_words.begin(); }
    auto end() const { return m_words.end(); }

    /// Whether its first word is in the list, and more follow.
    bool opensWith(WordList list) const { return size() > 1 && isAmong(m_words.first(), list); }
    /// Whether its last word is in the list, and is not its only one.
    bool closesWith(WordList list) const { return size() > 1 && isAmong(last(), list); }
    /// The index of the last word that is in the list and has another after it, or -1.
    qsizetype find(WordList list) const;

    /// The text from this word on.
    QString from(qsizetype index) const { return m_words.mid(index).join(u' '); }
    /// The text with `words` in place of `count` of its own.
    QString with(qsizetype index, const QString& words, qsizetype count = 1) const;

private:
    QStringList m_words;
};

} // namespace clockmaker::languages
