#pragma once

#include "core/model/design.h"

/// Copying and pasting. An excerpt is a small design whose first flow holds what was copied, with the flows
/// and data that it uses.
namespace clockmaker {

struct FlowParts {
    QList<StepId> steps;
    QList<ItemId> annotations;
};

/// Jumps that leave the copied steps keep only the labels of their targets.
Design excerptOf(const Design& design, FlowId flow, const FlowParts& parts);

/// Adds an excerpt to a flow, moved by `offset`, with new ids and unused labels. Its flows and data are added
/// unless the design has parts with the same names. Jumps that left the excerpt are reconnected in the flow
/// that it came from, and are broken in any other.
FlowParts pasteExcerpt(Design& design, FlowId flow, Design excerpt, QPoint offset);

} // namespace clockmaker
