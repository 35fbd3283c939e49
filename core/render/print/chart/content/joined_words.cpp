#include "core/render/print/chart/content/joined_words.h"

#include "core/wording/wording.h"

#include <QRegularExpression>

namespace clockmaker::print {

StyledText plainWords(const QString& words)
{
    return words.isEmpty() ? StyledText() : StyledText{StyledSpan{words}};
}

StyledText withCapital(StyledText text)
{
    if (!text.isEmpty())
        text.first().text = capitalised(text.first().text);
    return text;
}

QStringList wordsIn(const QString& text)
{
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}%+−]+)");
    return text.toLower().split(gap, Qt::SkipEmptyParts);
}

bool alreadySays(const StyledText& text, const StyledText& part)
{
    if (text.isEmpty() || part.isEmpty())
        return part.isEmpty();
    const QStringList said = wordsIn(withoutStyle(text));
    return !std::ranges::search(said, wordsIn(withoutStyle(part))).empty();
}

void addPhrase(StyledText& text, const QString& gap, const StyledText& more)
{
    if (alreadySays(text, more))
        return;
    if (!text.isEmpty())
        text << StyledSpan{gap};
    text += more;
}

QString gapAfter(const StyledText& text)
{
    const QString before = withoutStyle(text).trimmed();
    const bool isClosed = !before.isEmpty() && QStringView(u".?!:;,…。").contains(before.back());
    return isClosed ? QStringLiteral(" ") : QStringLiteral(". ");
}

void addSentence(StyledText& text, const StyledText& more)
{
    addPhrase(text, gapAfter(text), withCapital(more));
}

void addSentence(ChartWords& words, const ChartWords& more)
{
    addSentence(words.text, more.text);
    if (words.footnote.isEmpty() && !more.footnote.isEmpty())
        words.footnoteAddress = more.footnoteAddress;
    addSentence(words.footnote, more.footnote);
}

void fillIfEmpty(ChartWords& words, const QString& text)
{
    if (words.isEmpty() && !words.isOwn)
        words.text = plainWords(text);
}

} // namespace clockmaker::print
