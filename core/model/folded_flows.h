#pragma once

namespace clockmaker {

/// A chart may tell a flow of up to this many steps in the line that runs it, so words for paper there can
/// stand for its rules. A longer flow has boxes of its own.
inline constexpr int mostStepsFolded = 3;

} // namespace clockmaker
