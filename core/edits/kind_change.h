#pragma once

#include "core/model/design.h"

namespace clockmaker {

/// Makes a step another kind. Its rows keep even the fields that the new kind ignores, so that changing back
/// finds them. Where the new kind has room for only one row and more are in use, they move with the old rule
/// and the shared exit to a new step that this one leads to, and that step is returned.
/// What an Each did in each pass is then done by its first row. A step whose only row is unused gets the
/// rows that a new step of its kind would have.
StepId changeKind(Design& design, FlowId flow, StepId step, StepKind kind);

} // namespace clockmaker
