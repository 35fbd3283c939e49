#pragma once

namespace clockmaker {

/// The questions that the designer has put to Odds mode and kept.
struct SavedAnalyses {
    bool operator==(const SavedAnalyses&) const = default;
};

} // namespace clockmaker
