#pragma once

namespace clockmaker::importing {

/// A step's box is this many times the size of a passage's.
inline constexpr int twineScaleX = 3;
inline constexpr int twineScaleY = 2;

} // namespace clockmaker::importing
