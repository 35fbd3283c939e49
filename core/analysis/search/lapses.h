#pragma once

#include "core/analysis/search/hazard.h"
#include "core/engine/instruction.h"

#include <optional>

namespace clockmaker::search {

/// The lapse that a watched instruction is about to make in this frame, and the value at fault.
std::optional<std::pair<Lapse, engine::Value>> lapseAt(const engine::Instruction& instruction,
                                                       const engine::Frame& frame);

} // namespace clockmaker::search
