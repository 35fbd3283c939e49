#pragma once

#include "core/render/theme/painting.h"
#include "core/render/theme/theme.h"

#include <QGlyphRun>
#include <QHash>
#include <QImage>

#include <map>

class QPainter;

namespace clockmaker {

/// Paints the text and icons of a diagram. For a screen or image it caches them for the next frame; for print
/// they stay searchable text and vectors.
class TextIconPainter {
public:
    void paintWords(QPainter& painter, QPointF baseline, const QString& text, TextRole role,
                    const QColor& colour);
    void paintIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& colour);

private:
    struct Face {
        QFont font;
        QHash<QString, QList<QGlyphRun>> shaped;
    };

    std::map<TextRole, Face> m_faces;
    std::map<std::tuple<QString, QRgb, int>, QImage> m_icons;
};

} // namespace clockmaker
