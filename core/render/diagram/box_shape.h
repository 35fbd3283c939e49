#pragma once

#include "core/base/tr.h"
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
        Name flow; ///< That it runs.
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

/// What boxes are set in. It caches character widths, so use one for many boxes.
struct BoxStyle {
    int widest = 0;
    QString jumpChip = Tr::tr("go to %1");
    QString brokenChip = Tr::tr("no step %1");
    //: Marks a jump that leads out of a loop. %1 is a step's number.
    QString strayChip = Tr::tr("%1 is outside the loop");
    TextMeasurer body{TextRole::Body};
    TextMeasurer strong{TextRole::Strong};
    TextMeasurer secondary{TextRole::Secondary};
    TextMeasurer badge{TextRole::Badge};
};

/// A `width` of zero is whatever suits the content.
BoxShape measureBox(const BoxContent& content, const BoxStyle& style, int width = 0);

} // namespace clockmaker
