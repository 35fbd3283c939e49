#pragma once

#include "core/render/print/prose/step_prose.h"

namespace clockmaker::print {

/// A step's title, with a chip for each step that it leads to and, if wanted, the flows that it runs.
StepProse outlineOf(const Manuscript& manuscript, const Flow& flow, const Step& step, const Citing& citing,
                    bool withCalls);

} // namespace clockmaker::print
