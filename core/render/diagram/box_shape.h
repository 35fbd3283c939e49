#pragma once

#include "core/render/diagram/box_content.h"
#include "core/render/diagram/text_measurer.h"

#include <QRectF>

namespace clockmaker {

/// Where everything in a box goes, from its top left corner.
struct BoxShape {
    struct Words {
        QPointF baseline;
        QString text;
        TextRole role = TextRole::Body;
        std::optional<Tone> tone; ///< Empty on a dark ground, where it has the card's colour.
    };
    struct Tag {
        QRectF area;
        BoxTag::Kind kind = BoxTag::Kind::Wait;
        bool hasText = true;
    };
    /// One for each line of the content.
    struct Line {
        QRectF area;
        QRectF text;
        QRectF chip; ///< Empty when it has none.
        qreal portY = 0;
    };

    QSize size;
    qreal headerHeight = 0;
    qreal sharedTop = 0; ///< Where the shared exit begins; zero when there is none.
    QRectF title;
    QRectF icon;
    std::vector<Words> words;
    std::vector<Tag> tags;
    std::vector<Line> lines;
};

/// Lays out the content of boxes. It caches character widths, so use one for many boxes.
class BoxMeasurer {
public:
    explicit BoxMeasurer(int widest);

    /// A `width` of zero is whatever suits the content.
    BoxShape measure(const BoxContent& content, int width = 0) const;

private:
    class Setter;

    int m_widest;
    QString m_jumpChip;
    QString m_brokenChip;
    TextMeasurer m_body{TextRole::Body};
    TextMeasurer m_strong{TextRole::Strong};
    TextMeasurer m_secondary{TextRole::Secondary};
    TextMeasurer m_badge{TextRole::Badge};
};

} // namespace clockmaker
