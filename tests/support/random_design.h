#pragma once

#include "core/model/design.h"

namespace clockmaker::testing {

/// A design with something random in every member of the schema: awkward strings, names that clash, broken
/// jumps. It seldom makes sense, but its ids are distinct and refer to parts that exist.
Design randomDesign(std::uint32_t seed);

/// The design with its ids numbered in the order of the schema, to compare with one that was read from text.
Design withOrderlyIds(Design design);

} // namespace clockmaker::testing
