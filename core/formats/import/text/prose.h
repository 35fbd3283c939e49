#pragma once

#include <QRegularExpression>

/// Small readings of ordinary words, which every format needs.
namespace clockmaker::importing {

/// A pattern that ignores letter case.
QRegularExpression anyCase(const QString& pattern);

/// The same length, with every dash a hyphen and nothing outside the basic plane, so that any stretch of it
/// can be matched.
QString scannable(QString text);

/// What a link says. One to a numbered part of the page ends in "→ 12", unless it gives that number itself.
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
