#pragma once

#include "core/model/design.h"
#include "core/steps/loops.h"

#include <QHash>
#include <QSet>

#include <functional>

namespace clockmaker {

/// What may end the game, besides a step's own effects.
struct GameEndings {
    QSet<QString> flows;    ///< Those that have an effect which ends the game, or run one that has.
    bool byTrigger = false; ///< So the game may end at any step.
};

/// The paths through a flow, as far as they are known without any values. Steps and rows are given by their
/// indices. Building and querying it take time linear in the size of the flow.
class FlowGraph {
public:
    FlowGraph(const Flow& flow, const GameEndings& endings);

    const Loops& loops() const { return m_loops; }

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
    /// Whether the step is a table that no roll can leave, since every row rolls again.
    bool rollsForEver(int step) const { return m_rollingForEver.contains(step); }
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
    /// Stray jumps are left out, like broken ones. With `beginsPass`, they lead into the step's own body.
    int addFork(int step, const QList<Jump>& jumps, bool beginsPass = false);
    void linkBody(int index);
    void linkTop(int index);
    void linkRows(int index, const GameEndings& endings);
    void findReached();
    /// The smallest set that contains every node with at least `needed` children in the set.
    QList<bool> closure(const std::function<qsizetype(const Node&)>& needed, bool withMaybe) const;

    const Flow& m_flow;
    Loops m_loops;
    QHash<StepId, int> m_indices;
    QList<int> m_first;
    QList<Node> m_nodes;
    QSet<RowId> m_targets;
    QSet<int> m_rollingForEver;
    QList<bool> m_reached;
    QList<bool> m_reachedSteps;
    QList<bool> m_canEnd;
};

GameEndings gameEndingsOf(const Design& design);

/// Whether one of these effects always ends the game.
bool alwaysEndsGame(const QList<Effect>& effects);

} // namespace clockmaker
