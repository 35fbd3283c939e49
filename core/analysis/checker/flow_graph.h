#pragma once

#include "core/model/design.h"

#include <QHash>
#include <QSet>

#include <functional>

namespace clockmaker {

/// The paths through a flow, as far as they are known without any values. Steps and rows are given by their
/// indices. Building and querying it take time linear in the size of the flow.
class FlowGraph {
public:
    /// `endingFlows` names the flows that may end the game.
    FlowGraph(const Flow& flow, const QSet<QString>& endingFlows);

    /// As in play, a flow whose start is missing begins at its first step.
    int start() const { return m_indices.value(m_flow.start, 0); }

    /// Counts the jumps of rows that are never taken, so that one mistake is reported once.
    bool reaches(int step) const { return m_reachedSteps[step]; }
    bool reaches(int step, int row) const { return m_reached[rowNode(step, row)]; }
    /// Whether the step's rule is ever applied, rather than only skipped by jumps to its rows.
    bool reachesTop(int step) const { return m_reached[m_first[step]]; }
    /// Whether it is possible that no row holds, so that a trail takes the step's own exit.
    bool mayPassEveryRow(int step) const { return m_reached[testNode(step, -1)]; }
    /// Whether a jump leads straight to this row.
    bool isJumpedTo(RowId row) const { return m_targets.contains(row); }

    /// Whether a trail that enters the step, and every trail that forks from it, can all come to an end.
    bool canEnd(int step) const { return m_canEnd[m_first[step]]; }
    /// The steps of each loop that is not sure to be ended by the player, a wait or plain dice.
    QList<int> loopSuspects() const;
    /// The graph with every pile empty, so that each Draw takes its fallback row.
    FlowGraph withEmptyDecks() const;

private:
    struct Node {
        enum class Kind {
            Rule,   ///< Goes to one of `next`, by values that are not known here.
            Chance, ///< Goes to one of `next`, and each has a chance every time.
            Player, ///< The player, or the passing of turns, picks one of `next`.
            Fork,   ///< Goes to all of `next`, and perhaps to some of `maybe`.
        };

        Kind kind = Kind::Rule;
        int step = 0;
        QList<int> next;
        QList<int> maybe;
        bool mayEndGame = false;
    };

    /// Each step has a node for its entry, one to test each row (-1 for no row), and one to run each row.
    int testNode(int step, int row) const;
    int rowNode(int step, int row) const;
    int nodeOf(const Target& target) const;
    int addExit(int step, const Exit& exit);
    int addFork(int step, const QList<Jump>& jumps);
    void linkTop(int index);
    void linkRows(int index, const QSet<QString>& endingFlows);
    void findReached();
    /// The smallest set that contains every node with at least `needed` children in the set.
    QList<bool> closure(const std::function<qsizetype(const Node&)>& needed, bool withMaybe) const;

    const Flow& m_flow;
    QHash<StepId, int> m_indices;
    QList<int> m_first;
    QList<Node> m_nodes;
    QSet<RowId> m_targets;
    QList<bool> m_reached;
    QList<bool> m_reachedSteps;
    QList<bool> m_canEnd;
};

/// The names of the flows that have an effect which ends the game, or run one that has.
QSet<QString> flowsThatMayEndGame(const Design& design);

/// Whether one of these effects always ends the game.
bool alwaysEndsGame(const QList<Effect>& effects);

} // namespace clockmaker
