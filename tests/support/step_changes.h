#pragma once

#include "core/model/design.h"

#include <functional>

namespace clockmaker::testing {

/// Takes a design with a step of every kind, and changes each field that the schema gives a step, one at a
/// time. Returns, in order and as paths such as "rows/go/arrow", those that never change what `show` gives.
QStringList fieldsThatChangeNothing(const std::function<QString(const Design&)>& show);

} // namespace clockmaker::testing
