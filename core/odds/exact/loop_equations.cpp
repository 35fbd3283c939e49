#include "core/odds/exact/loop_equations.h"

#include <Eigen/SparseLU>

#include <cmath>
#include <map>
#include <numeric>

namespace clockmaker::odds {
namespace {

double massOf(const std::vector<double>& amounts)
{
    return std::accumulate(amounts.begin(), amounts.end(), 0.0,
                           [](double sum, double amount) { return sum + std::abs(amount); });
}

/// Iterates the inflow round the loop until none of it is left inside.
std::optional<std::vector<double>> byCirculating(const LoopEquations<double>& equations,
                                                 ArithmeticBudget& budget)
{
    constexpr int mostSweeps = 400;
    const double trace = 1e-16 * massOf(equations.inflow);
    std::vector<double> inside = equations.inflow;
    std::vector<double> visits(inside.size());
    for (int sweep = 0; sweep < mostSweeps; ++sweep) {
        if (!budget.spend(2.0 * static_cast<double>(equations.links.size() + inside.size())))
            break;
        auto link = equations.links.begin();
        for (int from = 0; from < std::ssize(inside); ++from) {
            const double amount = std::exchange(inside[from], 0);
            visits[from] += amount;
            for (; link != equations.links.end() && link->from == from; ++link)
                inside[link->to] += amount * link->chance;
        }
        if (massOf(inside) <= trace)
            return visits;
    }
    return std::nullopt;
}

/// A factorisation cannot be interrupted, so it is charged as if it filled the band around the diagonal.
double workOfFactorising(const LoopEquations<double>& equations)
{
    const auto size = static_cast<int>(equations.inflow.size());
    std::vector<int> spanning(size + 1);
    std::vector<int> latest(size);
    std::iota(latest.begin(), latest.end(), 0);
    for (const auto& link : equations.links) {
        int& last = latest[std::min(link.from, link.to)];
        last = std::max({last, link.from, link.to});
    }
    // At each position: how many earlier ones are linked with it or a later one.
    for (int position = 0; position < size; ++position) {
        ++spanning[position];
        --spanning[latest[position] + 1];
    }
    std::partial_sum(spanning.begin(), spanning.end(), spanning.begin());
    return std::accumulate(spanning.begin(), spanning.end(), 0.0,
                           [](double sum, double width) { return sum + 1'000 + (width * width); });
}

std::optional<std::vector<double>> byFactorising(const LoopEquations<double>& equations,
                                                 ArithmeticBudget& budget)
{
    if (!budget.spend(workOfFactorising(equations)))
        return std::nullopt;
    const auto size = static_cast<int>(equations.inflow.size());
    std::vector<Eigen::Triplet<double>> entries;
    entries.reserve(size + equations.links.size());
    for (int position = 0; position < size; ++position)
        entries.emplace_back(position, position, 1);
    for (const auto& link : equations.links)
        entries.emplace_back(link.to, link.from, -link.chance);
    Eigen::SparseMatrix<double> matrix(size, size);
    matrix.setFromTriplets(entries.begin(), entries.end());

    const Eigen::SparseLU<Eigen::SparseMatrix<double>> factors(matrix);
    if (factors.info() != Eigen::Success)
        return std::nullopt;
    const Eigen::VectorXd visits =
        factors.solve(Eigen::Map<const Eigen::VectorXd>(equations.inflow.data(), size));
    return std::vector<double>(visits.begin(), visits.end());
}

} // namespace

/// Two complementary methods. A densely linked loop, whose factorisation would fill in, is usually left
/// quickly, so iteration converges. One that is left slowly is usually long and sparse.
std::optional<std::vector<double>> solveLoop(const LoopEquations<double>& equations, ArithmeticBudget& budget)
{
    std::optional<std::vector<double>> visits = byCirculating(equations, budget);
    return visits ? std::move(visits) : byFactorising(equations, budget);
}

/// Sparse Gaussian elimination in fractions.
std::optional<std::vector<mpq_class>> solveLoop(LoopEquations<mpq_class> equations, ArithmeticBudget& budget)
{
    // Charged for each new entry, so that fill-in exhausts the budget before it exhausts memory.
    constexpr double workOfAnEntry = 1'500;
    std::vector<mpq_class>& visits = equations.inflow;
    const auto size = static_cast<int>(visits.size());
    std::vector<std::map<int, mpq_class>> sources(size);
    std::vector<std::vector<int>> targets(size);
    const auto entry = [&](int from, int to) -> mpq_class& {
        const auto [found, isNew] = sources[to].try_emplace(from);
        if (isNew) {
            targets[from].push_back(to);
            budget.spend(workOfAnEntry);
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
            for (const auto& [from, chance] : sources[last])
                budget.addProduct(entry(from, to), chance, onward);
            if (budget.isSpent())
                return std::nullopt;
        }
    }
    for (int next = 0; next < size; ++next) {
        for (const auto& [from, chance] : sources[next])
            budget.addProduct(visits[next], visits[from], chance);
    }
    return std::move(visits);
}

} // namespace clockmaker::odds
