#pragma once

#include "core/odds/assumption_log.h"
#include "core/odds/exact/chain.h"
#include "core/odds/exact/position_packer.h"
#include "core/odds/solver.h"

#include <unordered_map>

namespace clockmaker::odds {

/// What an edge does to a counter: it adds to it, or else replaces it.
struct Increment {
    engine::Value amount = 0;
    bool replaces = false;

    auto operator<=>(const Increment&) const = default;
};

/// What happens between one answer and the next request.
struct EdgeEffect {
    std::vector<int> marks;
    std::vector<Increment> increments; ///< For each counter.

    auto operator<=>(const EdgeEffect&) const = default;
};

/// A node at which runs end.
struct Ending {
    Node node = 0;
    std::optional<StopCause> stopCause;
    std::vector<engine::Value>
        values; ///< For each measured value, unless it was stopped. A counter's is zero or none.
};

/// Every position of an experiment that was found, as a chain whose labels index `edgeEffects`.
struct Exploration {
    Chain chain;
    Chances chances;
    std::vector<EdgeEffect> edgeEffects;
    std::vector<Counter> counters;
    std::vector<Ending> endings;
    std::vector<Node> unexplored;
    std::map<StopCause, CutOff> cutOffs;
    AssumptionLog assumptions;
    bool hasOversizedRoll = false;
};

/// Tries every possible answer at every position, breadth first, merging equivalent positions.
class Explorer : private RunWatcher {
public:
    Explorer(const Experiment& experiment, const SolverCallbacks& callbacks);

    /// Continues until the total work, roughly the bytes of the positions found, reaches `work`. Slow rules
    /// stop it sooner. Returns true if every position has been explored.
    bool explore(double work);
    Exploration finish() &&;

private:
    struct Branch {
        engine::Value answer = 0;
        std::int32_t chance = 0;
    };

    bool interrupts() override;
    bool expand(const std::string& position);
    const std::vector<Branch>* branchesOf(const engine::Request& request);
    const std::vector<Branch>* branchesOfRoll(const engine::Request& request);
    Node arrive(const engine::Request* request);
    Node arriveAtEnding();
    void readEdgeEffect(bool replaces);
    void findReplacements(engine::Value answer, Run::Progress progress);
    std::int32_t labelOfEdgeEffect();
    std::int32_t indexOfChance(const mpq_class& chance);
    void mergeParallelEdges();

    const Experiment& m_experiment;
    const SolverCallbacks& m_callbacks;
    PositionPacker m_packer;
    Run m_run;
    Exploration m_found;
    double m_work = 0;
    double m_mostWork = 0;
    std::chrono::steady_clock::time_point m_deadline;
    bool m_interrupted = false;

    std::unordered_map<std::string, Node> m_nodes;
    std::vector<const std::string*> m_positions; ///< For each node; null for the start and the endings.
    std::map<std::pair<std::optional<StopCause>, std::vector<engine::Value>>, Node> m_endings;
    std::map<EdgeEffect, std::int32_t> m_labels;
    std::map<mpq_class, std::int32_t> m_chances;
    std::map<std::pair<engine::Value, engine::Value>, std::int32_t> m_chancesOfWeights;
    std::map<dice::Term, std::vector<Branch>> m_rolls;

    // Buffers for the current node.
    engine::State m_state;
    std::string m_bytes;
    std::vector<Branch> m_branches;
    EdgeEffect m_edgeEffect;
    std::vector<Chain::Edge> m_edges;
};

} // namespace clockmaker::odds
