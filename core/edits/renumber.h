#pragma once

#include "core/model/design.h"

#include <QHash>

/// Jumps hold ids, so they need no update. Citations such as `{#15}` in the flow's texts are rewritten.
namespace clockmaker {

/// The caller must keep the flow's labels unique.
void relabelSteps(Design& design, FlowId flow, const QHash<StepId, QString>& labels);

/// The start, the steps that it leads to, those that they lead to… and last whatever is never reached.
/// A loop's body comes straight after its Each.
QList<StepId> readingOrder(const Flow& flow);

/// The start, and then the other steps shuffled by `seed`, as in a gamebook.
QList<StepId> shuffledOrder(const Flow& flow, std::uint32_t seed);

/// Lists the steps in `order`, which has each once, and numbers them from 1. A number that a broken jump
/// names is left out. A step that had a name and no title keeps the name as its title.
void renumberSteps(Design& design, FlowId flow, const QList<StepId>& order);

} // namespace clockmaker
