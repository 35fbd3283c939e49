#pragma once

#include <cstdint>
#include <limits>

namespace clockmaker::engine {

/// A number; 0 or 1 for no or yes; or the index of a text, of a name in its list, or of a record in its
/// table. Only the compiler knows which.
using Value = std::int64_t;

inline constexpr Value none = std::numeric_limits<Value>::min();
/// A result beyond this magnitude is an overflow.
inline constexpr Value largestNumber = 1'000'000'000'000'000;

/// The index of an instruction.
using Address = std::int32_t;

/// An opaque id for a place in the design. The engine returns it in requests and notes.
enum class Site : std::int32_t {};

/// Numbers the trails of a game from 1, in the order that they began. Zero is the turn sequence, or no trail.
enum class TrailId : std::int32_t {};

} // namespace clockmaker::engine
