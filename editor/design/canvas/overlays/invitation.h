#pragma once

#include "core/model/step_rule.h"
#include "editor/kit/widgets/card.h"

namespace clockmaker {

/// Stands on an empty canvas, and offers a first step of each kind with what it is for.
Card* newInvitation(const std::function<void(StepKind)>& choose);

} // namespace clockmaker
