#pragma once

#include "core/render/diagram/layout/nesting.h"
#include "core/render/theme/theme.h"

class QPainter;

namespace clockmaker {

class Loops;
struct Step;

/// The nesting of `steps`, which are some or all of those that `loops` was made for, in any order.
Nesting nestingOf(const Loops& loops, std::span<const Step* const> steps);

/// Paints the ground of a loop, before the arrows and boxes. Bands within bands alternate in shade.
void paintBand(QPainter& painter, const Theme& theme, const LoopBand& band, bool selected = false);

} // namespace clockmaker
