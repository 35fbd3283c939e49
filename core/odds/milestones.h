#pragma once

#include "core/base/result.h"
#include "core/compile/compiled_design.h"
#include "core/model/saved_analyses.h"

namespace clockmaker {
class Wording;
}

namespace clockmaker::odds {

/// The step or row that a milestone names. It has no step if the milestone is an outcome, or names nothing.
Place placeOf(const Design& design, const Milestone& milestone);

/// The sites that are noted when it is reached. A step or row has none below Detail::Path.
Result<std::vector<engine::Site>> sitesOf(const CompiledDesign& compiled, const Milestone& milestone);

/// A milestone as it is typed: an outcome, `FLOW:STEP`, or a step or row of `flow`.
Milestone readMilestone(const Design& design, FlowId flow, const QString& typed);

/// "Shoot a leader" for the tag `shoot-leader`. No two of the design's outcomes have the same title.
QHash<QString, QString> outcomeTitles(const Design& design);
/// The outcome's title, or the number and caption of the step or row: "3b Runs away".
QString milestoneTitle(const Design& design, const Milestone& milestone);
/// The same for a step, or for its row if that is not null. `words` are those of its flow.
QString captionOf(const Wording& words, const Step& step, const Row* row);

} // namespace clockmaker::odds
