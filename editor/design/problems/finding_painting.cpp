#include "editor/design/problems/finding_painting.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/present_theme.h"

#include <QFontMetrics>

namespace clockmaker {

Tone toneOf(Problem::Severity severity)
{
    if (severity == Problem::Severity::Error)
        return Tone::Trouble;
    return severity == Problem::Severity::Warning ? Tone::Caution : Tone::Secondary;
}

QString iconNameOf(Problem::Severity severity)
{
    if (severity == Problem::Severity::Error)
        return "warning";
    return severity == Problem::Severity::Warning ? "help" : "info";
}

void paintSentences(QPainter& painter, const QRect& area, const QString& headline, const QString& detail,
                    bool mayJoin)
{
    const Theme& theme = presentTheme();
    const QFont strong = theme.font(TextRole::Strong);
    const QFont body = theme.font(TextRole::Body);
    const int indent = textWidth(headline, strong) + Theme::gap;
    QRect first = area;
    QRect second = area.adjusted(indent, 0, 0, 0);
    if (!detail.isEmpty() && (!mayJoin || textWidth(detail, body) > second.width())) {
        const int lineHeight = QFontMetrics(body).height() + 2;
        first = {area.left(), area.center().y() - lineHeight + 1, area.width(), lineHeight};
        second = first.translated(0, lineHeight);
    }
    paintLine(painter, first, headline, strong, theme.text);
    if (!detail.isEmpty())
        paintLine(painter, second, detail, body, theme.text);
}

} // namespace clockmaker
