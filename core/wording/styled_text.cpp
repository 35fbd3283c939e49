#include "core/wording/styled_text.h"

namespace clockmaker {
namespace {

constexpr QLatin1String boldMark("**");

} // namespace

StyledText fromBoldMarkup(const QString& markup)
{
    QStringList pieces = markup.split(boldMark);
    if (pieces.size() % 2 == 0) {
        const QString unpaired = pieces.takeLast();
        pieces.last() += boldMark + unpaired;
    }
    StyledText text;
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        if (!pieces[i].isEmpty())
            text << StyledSpan{pieces[i], i % 2 == 1};
    }
    return text;
}

QString toBoldMarkup(const StyledText& text)
{
    QString markup;
    bool isBold = false;
    for (const StyledSpan& span : text) {
        if (std::exchange(isBold, span.isBold) != span.isBold)
            markup += boldMark;
        markup += span.text;
    }
    return isBold ? markup + boldMark : markup;
}

QString withoutStyle(const StyledText& text)
{
    QString plain;
    for (const StyledSpan& span : text)
        plain += span.text;
    return plain;
}

} // namespace clockmaker
