#pragma once

#include "core/analysis/ranges/range.h"

#include <functional>
#include <map>

namespace clockmaker::ranges {

/// What a trail may have done since its last request. The engine stops a loop that makes no request, unless
/// it ends by itself, as it must if every pass moves some counter towards a bound and none moves it back.
class SilentLoops {
public:
    /// Whether there may have been no request since the routine began.
    bool isSilentFromStart() const { return m_fromStart; }
    std::int64_t loopCount() const { return std::ssize(m_rounds); }

    void request();
    /// Begins a pass of the loop at this step. Returns false if the last pass may have made no progress.
    bool beginRound(engine::Address step);
    /// Forgets the passes of the loops at the steps that `isOver` accepts.
    void endRounds(const std::function<bool(engine::Address)>& isOver);
    /// Each counter is given as a bit, which others may share.
    void advance(std::uint64_t counter);
    void setBack(std::uint64_t counter);

    bool covers(const SilentLoops& other) const;
    void absorb(const SilentLoops& more);

private:
    struct Round {
        bool mayBeIdle = true; ///< No counter has advanced in it.
        std::uint64_t advanced = 0;
        std::uint64_t setBack = 0;
    };

    bool m_fromStart = true;
    std::map<engine::Address, Round> m_rounds;
};

/// Whether a monotonic counter in this range must reach its bound before the engine's limit stops the loop.
bool nearsBound(const Range& counter, bool rises);

} // namespace clockmaker::ranges
