#pragma once

#include "core/model/design.h"
#include "core/render/print/page/typesetter.h"

namespace clockmaker::print {

/// The positions of a flow's boxes, notes and groups on the canvas.
struct CanvasPlan {
    /// A note or a group.
    struct Label {
        QString text;
        QRectF area;
        ItemId id{};
        std::vector<int> steps; ///< Of a group, which has at least one. The highest is first.
    };

    std::vector<QRectF> boxes; ///< In the order of the flow's steps.
    std::vector<Label> notes;  ///< With the label of any group that holds no step.
    std::vector<Label> groups; ///< The largest first.
};

/// Whether the designer has moved a box, or added a note or a group.
bool isArrangedByHand(const Flow& flow);

CanvasPlan canvasPlanOf(const Design& design, const Flow& flow);

/// The notes, and the steps in each group, for pages that do not keep the arrangement of the canvas.
Strips annotationsInWords(const Typesetter& type, const Design& design, const Flow& flow, qreal width);

} // namespace clockmaker::print
