#include "core/render/diagram/text_icon_painter.h"

#include "core/render/diagram/text_measurer.h"
#include "core/render/theme/painting.h"

#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

namespace clockmaker {
namespace {

constexpr qsizetype mostShaped = 4'000;
constexpr std::size_t mostIcons = 400;

bool paintsPixels(const QPainter& painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

/// With the baseline at zero.
QList<QGlyphRun> shapeWords(const QString& text, const QFont& font)
{
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(static_cast<int>(text.size()));
    line.setPosition({0, -line.ascent()});
    layout.endLayout();
    return layout.glyphRuns();
}

} // namespace

void TextIconPainter::paintWords(QPainter& painter, QPointF baseline, const QString& text, TextRole role,
                                 const QColor& colour)
{
    const auto [entry, isNew] = m_faces.try_emplace(role);
    Face& face = entry->second;
    if (isNew)
        face.font = diagramFont(role);
    if (painter.pen().style() != Qt::SolidLine || painter.pen().color() != colour)
        painter.setPen(colour);

    if (!paintsPixels(painter)) {
        // Ligatures would defeat a search of the page.
        QFont unshaped = face.font;
        unshaped.setStyleStrategy(QFont::PreferNoShaping);
        painter.setFont(unshaped);
        painter.drawText(baseline, text);
        return;
    }
    auto shaped = face.shaped.constFind(text);
    if (shaped == face.shaped.cend()) {
        if (face.shaped.size() >= mostShaped)
            face.shaped.clear();
        shaped = face.shaped.insert(text, shapeWords(text, face.font));
    }
    for (const QGlyphRun& run : *shaped)
        painter.drawGlyphRun(baseline, run);
}

void TextIconPainter::paintIcon(QPainter& painter, const QString& name, const QRectF& area,
                                const QColor& colour)
{
    if (!paintsPixels(painter)) {
        clockmaker::paintIcon(painter, name, area, colour);
        return;
    }
    if (m_icons.size() >= mostIcons)
        m_icons.clear();
    const qreal scale = painter.deviceTransform().m11();
    const int side = std::max(1, qRound(area.width() * scale));
    QImage& picture = m_icons[{name, colour.rgba(), side}];
    if (picture.isNull()) {
        picture = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter inner(&picture);
        inner.setRenderHint(QPainter::Antialiasing);
        clockmaker::paintIcon(inner, name, picture.rect(), colour);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(QRectF(area.topLeft(), QSizeF(side / scale, side / scale)), picture);
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace clockmaker
