#include "core/render/theme/painting.h"

#include "core/render/theme/measured_texts.h"

#include <QCoreApplication>
#include <QFile>
#include <QPainter>
#include <QStaticText>
#include <QSvgRenderer>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <map>

namespace clockmaker {
namespace {

QSvgRenderer& tintedRenderer(const QString& name, const QColor& colour)
{
    thread_local std::map<std::pair<QString, QRgb>, QSvgRenderer> renderers;
    const auto [entry, isNew] = renderers.try_emplace({name, colour.rgb()});
    if (isNew) {
        QFile file(":/icons/" + name + ".svg");
        if (file.open(QIODevice::ReadOnly))
            entry->second.load(file.readAll().replace("currentColor", colour.name().toLatin1()));
        else
            qWarning("There is no icon called %s", qPrintable(name));
    }
    return entry->second;
}

/// A line that is shaped once. Only for widgets, and so for the GUI thread.
QStaticText shapedLine(const QString& text, const QFont& font)
{
    static MeasuredTexts<QStaticText> lines;
    // They hold fonts, which must go before the application does.
    [[maybe_unused]] static const bool isCleared = (qAddPostRoutine([] { lines.clear(); }), true);
    return lines.of(text, font, [&] {
        QStaticText line(text);
        line.setTextFormat(Qt::PlainText);
        line.prepare({}, font);
        return line;
    });
}

bool isPlainLineOnScreen(const QPainter& painter, const QString& text)
{
    return paintsWholePixels(painter) && !text.isRightToLeft() &&
           std::ranges::all_of(text, [](QChar letter) { return letter.isPrint(); });
}

} // namespace

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int a, int b) { return a + qRound((b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

bool paintsWholePixels(const QPainter& painter)
{
    const QTransform& transform = painter.transform();
    const auto isWhole = [](double number) { return number == std::floor(number); };
    return painter.device()->devType() == QInternal::Widget && !transform.isScaling() &&
           isWhole(transform.dx()) && isWhole(transform.dy()) &&
           isWhole(painter.device()->devicePixelRatio());
}

void paintLine(QPainter& painter, const QRect& area, const QString& text, const QFont& font,
               const QColor& colour, Qt::Alignment alignment)
{
    painter.setFont(font);
    painter.setPen(colour);
    const bool fits = textWidth(text, font) <= area.width();
    if (fits && isPlainLineOnScreen(painter, text)) {
        const QStaticText line = shapedLine(text, font);
        const double spare = area.width() - line.size().width();
        const double share =
            (alignment.testFlag(Qt::AlignHCenter) ? 0.5 : 0) + (alignment.testFlag(Qt::AlignRight) ? 1 : 0);
        painter.drawStaticText(
            QPointF(area.left() + (spare * share), area.top() + ((area.height() - line.size().height()) / 2)),
            line);
        return;
    }
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     fits ? text : QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width()));
}

int textWidth(const QString& text, const QFont& font)
{
    if (text.isEmpty())
        return 0;
    thread_local MeasuredTexts<int> widths;
    return widths.of(text, font, [&] { return qCeil(QFontMetricsF(font).horizontalAdvance(text)) + 1; });
}

void paintIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& colour)
{
    const double side = std::min(area.width(), area.height());
    QRectF square(0, 0, side, side);
    square.moveCenter(area.center());
    painter.save();
    painter.setOpacity(painter.opacity() * static_cast<double>(colour.alphaF()));
    tintedRenderer(name, colour).render(&painter, square);
    painter.restore();
}

} // namespace clockmaker
