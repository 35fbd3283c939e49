#pragma once

#include "core/engine/program.h"

namespace clockmaker::engine {

/// Puts a Read, a Test or a Search in place of the first of each run of instructions that it can stand for.
/// The rest of the run stays, for whatever jumps into it.
void fuseReadsAndTests(Program& program);

/// Where the jumps that begin at `address` lead, those on a constant included.
Address pastJumps(const std::vector<Instruction>& code, Address address);

} // namespace clockmaker::engine
