#pragma once

#include "core/model/design.h"

namespace clockmaker {

/// The flows that a step runs, as written.
QList<Name> flowsRunBy(const Step& step);

/// A flow's place in the tree of which runs which.
struct FlowTreeLine {
    /// Something other than a flow that starts a flow.
    enum class Starter { None, Phase, Action, Trigger };

    const Flow* flow = nullptr;
    FlowId parent;
    int depth = 0;
    bool isRepeat = false; ///< The flows that it runs are listed at its other place.
    Starter starter = Starter::None;
    QStringList runBy; ///< The titles of all that runs it.
};

/// Every flow, each followed by those that it runs, in the design's order. A flow is at the top if no other
/// runs it, or if the game does; it is listed in full once, as near the top as it can be, and repeated under
/// every other flow that runs it.
QList<FlowTreeLine> flowTree(const Design& design);

} // namespace clockmaker
