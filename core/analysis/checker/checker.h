#pragma once

#include "core/analysis/checker/finding.h"
#include "core/base/result.h"

namespace clockmaker {

struct CheckOptions {
    /// Polled often. Once it returns true, check() soon returns with partial findings.
    std::function<bool()> isCancelled = [] { return false; };
    /// Scales how far the searches may go before they are cut short.
    double effort = 1;
    /// Says why a picture's data cannot be shown. The one that can tell is in core/render/picture.
    std::function<Failure(const QByteArray&)> checkPicture = [](const QByteArray&) { return Failure(); };
};

/// Everything found wrong with a design: errors, then warnings, then remarks, each in the design's order.
/// The work is bounded, and the result is the same on every run. Safe on any thread.
QList<Finding> check(const Design& design, const CheckOptions& options = {});

} // namespace clockmaker
