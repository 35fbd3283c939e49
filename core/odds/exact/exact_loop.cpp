// Sparse Gaussian elimination in fractions.

#include "core/odds/exact/loop_equations.h"

#include <map>

namespace clockmaker::odds {

std::optional<std::vector<mpq_class>> solveLoop(LoopEquations<mpq_class> equations, Allowance& allowance)
{
    // Paid for each new entry, so that filling in runs out of allowance before it does of memory.
    constexpr double workOfAnEntry = 1'500;
    std::vector<mpq_class>& visits = equations.inflow;
    const auto size = static_cast<int>(visits.size());
    std::vector<std::map<int, mpq_class>> sources(size);
    std::vector<std::vector<int>> targets(size);
    const auto entry = [&](int from, int to) -> mpq_class& {
        const auto [found, isNew] = sources[to].try_emplace(from);
        if (isNew) {
            targets[from].push_back(to);
            allowance.spend(workOfAnEntry);
        }
        return found->second;
    };
    for (const auto& link : equations.links)
        entry(link.from, link.to) += link.chance;

    // The positions found last go first: they mostly lead back to a few early ones, so little fills in.
    for (int last = size - 1; last >= 0; --last) {
        if (const auto self = sources[last].extract(last)) {
            const mpq_class rounds = 1 / (1 - self.mapped());
            visits[last] *= rounds;
            for (auto& [from, chance] : sources[last])
                chance *= rounds;
        }
        for (const int to : targets[last]) {
            if (to >= last)
                continue;
            const mpq_class onward = sources[to].extract(last).mapped();
            visits[to] += visits[last] * onward;
            for (const auto& [from, chance] : sources[last]) {
                if (!allowance.addProduct(entry(from, to), chance, onward))
                    return std::nullopt;
            }
        }
    }
    for (int next = 0; next < size; ++next) {
        for (const auto& [from, chance] : sources[next]) {
            if (!allowance.addProduct(visits[next], visits[from], chance))
                return std::nullopt;
        }
    }
    return std::move(visits);
}

} // namespace clockmaker::odds
