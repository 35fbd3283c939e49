#pragma once

#include "core/render/print/prose/step_prose.h"

namespace clockmaker::print {

/// A step's box, or one part of a box that is too tall for a page.
struct StepBox {
    /// Where a jump leaves the box.
    struct Port {
        StepId to;
        qreal y = 0;
    };

    static constexpr qreal headerMiddle = 11; ///< From the top of the box.

    StepId step;
    bool isContinuation = false;
    Strip strip;
    QList<Port> ports;
};

/// Lays out steps in boxes of one width.
struct BoxSetter {
    const Typesetter& type;
    CrossReferences crossReferences;
    QString pagePlaceholder;
    qreal width = 0;
    qreal tallest = 0;
    bool isTight = false;

    /// Splits the box between rows into several parts if needed.
    std::vector<StepBox> set(const StepProse& prose, bool isStart) const;
};

} // namespace clockmaker::print
