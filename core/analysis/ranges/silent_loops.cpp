#include "core/analysis/ranges/silent_loops.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace clockmaker::ranges {

void SilentLoops::request()
{
    m_fromStart = false;
    m_rounds.clear();
}

bool SilentLoops::beginRound(engine::Address step)
{
    const auto [round, isFirst] = m_rounds.try_emplace(step);
    const Round last = std::exchange(round->second, {});
    return isFirst || (!last.mayBeIdle && (last.advanced & last.setBack) == 0);
}

void SilentLoops::endRounds(const std::function<bool(engine::Address)>& isOver)
{
    std::erase_if(m_rounds, [&isOver](const auto& round) { return isOver(round.first); });
}

void SilentLoops::advance(std::uint64_t counter)
{
    for (auto& [step, round] : m_rounds) {
        round.mayBeIdle = false;
        round.advanced |= counter;
    }
}

void SilentLoops::setBack(std::uint64_t counter)
{
    for (auto& [step, round] : m_rounds)
        round.setBack |= counter;
}

bool SilentLoops::covers(const SilentLoops& other) const
{
    return (m_fromStart || !other.m_fromStart) &&
           std::ranges::all_of(other.m_rounds, [this](const auto& entry) {
               const auto own = m_rounds.find(entry.first);
               const Round& theirs = entry.second;
               return own != m_rounds.end() && (own->second.mayBeIdle || !theirs.mayBeIdle) &&
                      (theirs.advanced & ~own->second.advanced) == 0 &&
                      (theirs.setBack & ~own->second.setBack) == 0;
           });
}

void SilentLoops::absorb(const SilentLoops& more)
{
    m_fromStart = m_fromStart || more.m_fromStart;
    for (const auto& [step, theirs] : more.m_rounds) {
        Round& own = m_rounds.try_emplace(step, theirs).first->second;
        own = {own.mayBeIdle || theirs.mayBeIdle, own.advanced | theirs.advanced,
               own.setBack | theirs.setBack};
    }
}

bool nearsBound(const Range& counter, bool rises)
{
    constexpr double longestCount = 1'000;
    if (counter.isUnbounded())
        return std::abs(rises ? counter.high : counter.low) < longestCount;
    return counter.high - counter.low < longestCount;
}

} // namespace clockmaker::ranges
