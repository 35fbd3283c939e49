#pragma once

#include "core/model/design.h"

#include <QHash>

namespace clockmaker {

using StepAreas = QHash<StepId, QRect>;
using StepCorners = QHash<StepId, QPoint>;

enum class Alignment { Left, Centre, Right, Top, Bottom, SpreadAcross, SpreadDown };

/// The positions that align the boxes. Boxes that would overlap move along the line until `gap` apart.
StepCorners aligned(const StepAreas& areas, Alignment alignment, int gap);

void placeSteps(Flow& flow, const StepCorners& corners);

/// Moves down by `distance` the steps, notes and groups that begin at `top` or below it.
void makeRoom(Flow& flow, int top, int distance);

/// The area of a group that holds these boxes.
QRect groupAreaAround(const QRect& boxes);

/// Moves every step from `areas` to `corners`. Each group goes with the steps that it held, and each note
/// that would be covered moves to the right of them all.
void rearrange(Flow& flow, const StepAreas& areas, const StepCorners& corners);

} // namespace clockmaker
