#pragma once

#include "core/engine/program.h"

namespace clockmaker::engine {

/// A test, and where the instructions that it stands for would go on.
struct FoundTest {
    FusedTest test;
    Address ifPassed = 0;
    Address ifFailed = 0;
    Address end = 0; ///< Just past those instructions.
};

/// The test that begins at `address`, where the frame has `depth` values, if it is simple enough to fuse.
std::optional<FoundTest> findTest(const Program& program, Address address, int depth);

} // namespace clockmaker::engine
