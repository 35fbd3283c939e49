#pragma once

#include "core/model/design.h"
#include "core/render/print/page/typesetter.h"

namespace clockmaker::print {

/// The positions of a flow's boxes, notes and groups on the canvas.
struct CanvasPlan {
    struct Note {
        QString text;
        QRectF area;
    };

    struct Group {
        QString label;
        QRectF area;
        std::vector<int> steps; ///< Never empty. The highest is first.
    };

    std::vector<QRectF> boxes; ///< In the order of the flow's steps.
    std::vector<Note> notes;   ///< With the label of any group that holds no step.
    std::vector<Group> groups; ///< The largest first.
};

CanvasPlan canvasPlanOf(const Design& design, const Flow& flow);

/// The notes, and the steps in each group, for pages that do not keep the arrangement of the canvas.
Strips annotationsInWords(const Typesetter& type, const Design& design, const Flow& flow, qreal width);

} // namespace clockmaker::print
