#pragma once

#include <QRegularExpression>

/// Text utilities that all the import formats use.
namespace clockmaker::importing {

/// A pattern that ignores letter case.
QRegularExpression anyCase(const QString& pattern);

/// A copy of the same length, with every dash as a hyphen and no surrogate pairs, so that a regular
/// expression can be matched against any part of it.
QString scannable(QString text);

/// A link's text. A link to a numbered part of the page gets "→ 12" appended, unless it has that number.
QString wordsOfLink(const QString& words, const QString& address);

/// One line without Markdown's emphasis, escapes and links. A link keeps its words, and its address unless
/// that is within the page.
QString withoutMarkdown(QString line);

/// Joins wrapped lines. A blank line or a bullet begins a new one.
QString unwrapped(const QString& text);

/// A few words for a row on the chart: its first sentence, without the punctuation around it.
QString captionOf(const QString& text);

/// Finds the line, from 1, of a position in a text.
class LineIndex {
public:
    explicit LineIndex(const QString& text);
    int lineAt(qsizetype position) const;

private:
    QList<qsizetype> m_breaks;
};

} // namespace clockmaker::importing
