#pragma once

#include "core/model/design.h"
#include "editor/kit/fields/picker_options.h"

namespace clockmaker {

QList<PickerOption> stepOptions(const Flow& flow, StepId present,
                                const std::function<void(const Target&)>& choose);
/// Every step of a flow, and then every row of those that have several.
QList<PickerOption> targetOptions(const Design& design, const Flow& flow, const Target& present,
                                  const std::function<void(const Target&)>& choose);
/// Every flow, as something to run.
QList<PickerOption> flowOptions(const Design& design, const Name& present,
                                const std::function<void(FlowId, const Name&)>& choose);
/// "Run “Damage”"
QString runTitle(const QString& flowTitle);
/// "8  Wing attack"
QString targetTitle(const Design& design, const Flow& flow, const Target& target);

} // namespace clockmaker
