#pragma once

#include "core/edits/usages.h"
#include "core/model/saved_analyses.h"

namespace clockmaker {

/// Gives `what` its new name wherever a saved analysis of `compiled` has its old one, except in the measure,
/// which is an expression like any other.
void renameInAnalysis(Analysis& analysis, const CompiledDesign& compiled, const Referent& what,
                      const QString& old, const QString& name);

} // namespace clockmaker
