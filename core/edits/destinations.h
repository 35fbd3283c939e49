#pragma once

#include "core/model/design.h"

/// Where an exit leads, as one would type it: "15", "18, 3f", "end".
namespace clockmaker {

QString destinationsOf(const Flow& flow, const Exit& exit);

/// Makes the exit of a row, or with no row the shared exit of its step, lead where `typed` says. A jump that
/// stays keeps its condition. A label that no step has yet becomes a new Say step.
void setDestinations(Design& design, FlowId flow, StepId step, RowId row, const QString& typed);

} // namespace clockmaker
