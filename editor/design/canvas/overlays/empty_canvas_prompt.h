#pragma once

#include "core/model/step_rule.h"
#include "editor/kit/widgets/card.h"

namespace clockmaker {

/// Shown on an empty canvas. Offers each kind of step, with its purpose, as the first step.
Card* newEmptyCanvasPrompt(const std::function<void(StepKind)>& choose);

} // namespace clockmaker
