#pragma once

#include "core/dice/generator.h"
#include "core/engine/request.h"

namespace clockmaker::engine {

/// An answer drawn by the dice and the assumed odds. The request must want one.
Value assumedAnswer(const Request& request, dice::Generator& generator);

} // namespace clockmaker::engine
