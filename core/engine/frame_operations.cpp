#include "core/engine/frame_operations.h"

namespace clockmaker::engine {

void mark(Frame& frame, bool marks)
{
    const Value record = frame.pop();
    std::erase(frame.marked, record);
    if (marks)
        frame.marked.insert(std::ranges::lower_bound(frame.marked, record), record);
}

void rank(Frame& frame, const Instruction& instruction)
{
    const Value value = frame.pop();
    frame.candidates[frame.slot(instruction.b)].rank = instruction.a != 0 && value != none ? -value : value;
}

void keepBest(std::vector<Candidate>& candidates)
{
    if (candidates.empty())
        return;
    const Value best = std::ranges::max(candidates, {}, &Candidate::rank).rank;
    std::erase_if(candidates, [best](const Candidate& candidate) { return candidate.rank != best; });
}

/// An insertion sort: it is stable without the buffer that std::stable_sort allocates, and lists are short.
void sortByRank(std::vector<Candidate>& candidates)
{
    constexpr std::size_t longList = 64;
    if (candidates.size() > longList) {
        std::ranges::stable_sort(candidates, std::greater{}, &Candidate::rank);
        return;
    }
    for (auto next = candidates.begin(); next != candidates.end(); ++next) {
        const auto place =
            std::ranges::upper_bound(candidates.begin(), next, next->rank, std::greater{}, &Candidate::rank);
        std::rotate(place, next, next + 1);
    }
}

} // namespace clockmaker::engine
