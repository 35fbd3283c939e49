#include "core/formats/import/text/prose.h"

#include "core/base/short_text.h"

namespace clockmaker::importing {

QString wordsOfLink(const QString& words, const QString& address)
{
    static const QRegularExpression numbered =
        anyCase(R"(^#(?:p|s|para|paragraph|sec|sect|section|step)?[-_]?(\d{1,6})$)");
    if (const QString number = numbered.match(address).captured(1); !number.isEmpty())
        return words.contains(number) ? words : words + " → " + number;
    return address.startsWith(u'#') || address == words ? words : words + " (" + address + u')';
}

QRegularExpression anyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

QString scannable(QString text)
{
    for (QChar& character : text) {
        if (character.isSurrogate())
            character = QChar::ReplacementCharacter;
        else if (character == u'−' || character.category() == QChar::Punctuation_Dash)
            character = u'-';
    }
    return text;
}

QString withoutMarkdown(QString line)
{
    static const QRegularExpression link(R"(!?(?<!\\)\[([^\[\]]{0,300})\]\(([^() ]{1,500})\))");
    static const QRegularExpression emphasis(
        R"((?<![\w*\\])(\*{1,3}|_{1,3}|`)(?=[^\s*_])(.{1,500}?)(?<=[^\s\\])\1(?![\w*]))");
    static const QRegularExpression anchor = anyCase(
        R"(</?(?:ins|u|b|i|em|strong|mark)>|<a (?:name|id)=[^<>]{1,80}>(?:</a>)?| ?\{#[a-z][\w-]{0,40}\}$)");
    static const QRegularExpression escape(R"(\\([!-/:-@\[-`{-~]))");
    static const QRegularExpression markup(R"([*_`\[\\<{])");
    if (!line.contains(markup))
        return line;

    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : link.globalMatch(line)) {
        plain +=
            line.mid(done, match.capturedStart() - done) + wordsOfLink(match.captured(1), match.captured(2));
        done = match.capturedEnd();
    }
    line = plain + line.mid(done);
    return line.remove(anchor).replace(emphasis, "\\2").replace(emphasis, "\\2").replace(escape, "\\1");
}

QString unwrapped(const QString& text)
{
    static const QRegularExpression item(R"(^(?:[-*•] |\d{1,3}[.)] ))");
    QString joined;
    bool afterBlank = false;
    for (const QString& raw : text.split(u'\n')) {
        const QString line = raw.simplified();
        const bool isHyphenated =
            joined.size() > 1 && joined.endsWith(u'-') && joined[joined.size() - 2].isLetter();
        if (!line.isEmpty() && !joined.isEmpty() && !(isHyphenated && line.front().isLower()))
            joined += (afterBlank && !line.front().isLower()) || line.contains(item) ? u'\n' : u' ';
        joined += line;
        afterBlank = line.isEmpty();
    }
    return joined;
}

QString captionOf(const QString& text)
{
    static const QRegularExpression sentenceEnd(R"((?<=[^\s.]{2})(?<!\bMr|\bSt|\bDr|\bLt|Sgt|Capt)[.!] )");
    static const QRegularExpression edges(R"(^[\s*•,;:.)]+|^[-–—] |(?<![\s*,;:.(=/–—-])[\s*,;:.(=–—-]+$)");
    QString line = shortened(text, 300).remove(edges);
    if (const qsizetype end = line.indexOf(sentenceEnd); end > 0)
        line.truncate(end);
    return shortened(line);
}

LineIndex::LineIndex(const QString& text)
{
    for (qsizetype at = text.indexOf(u'\n'); at >= 0; at = text.indexOf(u'\n', at + 1))
        m_breaks << at;
}

int LineIndex::lineAt(qsizetype position) const
{
    return static_cast<int>(std::ranges::lower_bound(m_breaks, position) - m_breaks.begin()) + 1;
}

} // namespace clockmaker::importing
