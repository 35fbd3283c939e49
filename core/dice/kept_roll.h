#pragma once

#include "core/dice/term.h"

namespace clockmaker::dice {

/// All that rules can read of the dice that a throw has kept.
struct KeptRoll {
    std::int64_t total = 0;
    bool doubles = false;
    std::optional<std::int64_t> highest; ///< Nothing if no die is kept.
    std::optional<std::int64_t> lowest;

    /// As one number, which is what a request is answered with. Journals store it.
    std::int64_t packed() const;
    static KeptRoll unpacked(std::int64_t result);

    /// The term's result, as its Reading says.
    std::int64_t readAs(Term::Reading reading) const;

    auto operator<=>(const KeptRoll&) const = default;
};

/// A result of the term as a number to show: itself, unless it is a packed KeptRoll.
std::int64_t totalOf(const Term& term, std::int64_t result);

} // namespace clockmaker::dice
