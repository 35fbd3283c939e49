#pragma once

#include "core/analysis/checker/finding.h"

namespace clockmaker {

struct CheckOptions {
    /// Asked often. Once it says yes, check() soon returns with part of the findings.
    std::function<bool()> isCancelled = [] { return false; };
    /// Scales how far the searches may go before they are cut short.
    double effort = 1;
};

/// Everything found wrong with a design: errors, then warnings, then remarks, each in the design's order.
/// The work is bounded, and the result is the same on every run. Safe on any thread.
QList<Finding> check(const Design& design, const CheckOptions& options = {});

} // namespace clockmaker
