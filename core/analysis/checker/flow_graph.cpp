#include "core/analysis/checker/flow_graph.h"

#include "core/analysis/row_chances.h"
#include "core/analysis/row_finder.h"
#include "core/engine/odds_limits.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"

namespace clockmaker {
namespace {

bool mayEndGame(const Footprint& footprint, const QSet<QString>& endingFlows)
{
    return footprint.endsGame || (footprint.runs && endingFlows.contains(footprint.runs->flow.text));
}

bool mayEndGame(const QList<Effect>& effects, const QSet<QString>& endingFlows)
{
    return std::ranges::any_of(
        effects, [&](const Effect& effect) { return mayEndGame(footprintOf(effect), endingFlows); });
}

bool mayEndGameOnEntry(const Step& step, const QSet<QString>& endingFlows)
{
    return mayEndGame(step.effects, endingFlows) || mayEndGame(footprintOf(step.rule), endingFlows);
}

/// Which rows the dice can lead to in any column, if that is known from the step alone.
std::optional<QList<bool>> rowsThatComeUp(const Step& step)
{
    const QList<PossibleRoll> rolls = knownRolls(step);
    if (rolls.isEmpty())
        return std::nullopt;
    QList<bool> comesUp(step.rows.size());
    for (qsizetype column = 0; column < columnCount(step); ++column) {
        const RowFinder finder(step, column);
        if (!finder.isReadable())
            return std::nullopt;
        for (const PossibleRoll& roll : rolls) {
            for (const int row : finder.rowsFor(roll.total))
                comesUp[row] = true;
        }
    }
    return comesUp;
}

/// Whether the row, each time that it is tested, may be obeyed and may not.
bool isLeftToChance(const Step& step, const Row& row)
{
    const int percent = row.percent.text.toInt();
    return step.uses(RowField::Percent) && row.when.isEmpty() && percent > 0 &&
           percent < engine::certainPercent;
}

/// The least set that holds each node once `missing` of those that it follows are in it.
QList<bool> leastSet(const QList<QList<int>>& followers, QList<qsizetype> missing)
{
    QList<int> pending;
    for (int index = 0; index < missing.size(); ++index) {
        if (missing[index] == 0)
            pending << index;
    }
    QList<bool> inside(missing.size());
    while (!pending.isEmpty()) {
        const int index = pending.takeLast();
        inside[index] = true;
        for (const int follower : followers[index]) {
            if (--missing[follower] == 0)
                pending << follower;
        }
    }
    return inside;
}

} // namespace

FlowGraph::FlowGraph(const Flow& flow, const GameEndings& endings) : m_flow(flow), m_loops(flow)
{
    for (int index = 0; index < flow.steps.size(); ++index) {
        m_indices.insert(flow.steps[index].id, index);
        m_first << static_cast<int>(m_nodes.size());
        m_nodes.insert(m_nodes.size(), 2 + (2 * flow.steps[index].rows.size()), Node{.step = index});
    }
    for (int index = 0; index < flow.steps.size(); ++index) {
        linkTop(index);
        linkBody(index);
        linkRows(index, endings);
        m_nodes[m_first[index]].mayEndGame =
            endings.byTrigger || mayEndGameOnEntry(flow.steps[index], endings.flows);
    }
    // A pass that may end the game is a way out of whatever loop its Each lies in.
    for (const Node& node : QList<Node>(m_nodes)) {
        for (const Step* each :
             node.mayEndGame ? m_loops.around(flow.steps[node.step].id) : QList<const Step*>())
            m_nodes[m_first[m_indices.value(each->id)]].mayEndGame = true;
    }
    findReached();
    m_canEnd = closure(
        [](const Node& node) {
            if (node.mayEndGame)
                return qsizetype{0};
            return node.kind == Node::Kind::Fork ? node.next.size()
                                                 : std::min<qsizetype>(1, node.next.size());
        },
        false);
}

int FlowGraph::testNode(int step, int row) const
{
    return m_first[step] + 2 + (row < m_flow.steps[step].rows.size() ? row : -1);
}

int FlowGraph::rowNode(int step, int row) const
{
    return m_first[step] + 2 + static_cast<int>(m_flow.steps[step].rows.size()) + row;
}

int FlowGraph::nodeOf(const Target& target) const
{
    const int step = m_indices.value(target.step, -1);
    if (step < 0)
        return -1;
    const int row = indexOfId(m_flow.steps[step].rows, target.row);
    if (row < 0)
        return m_first[step];
    return kindInfo(m_flow.steps[step].kind()).jumpsTestRow ? testNode(step, row) : rowNode(step, row);
}

int FlowGraph::addFork(int step, const QList<Jump>& jumps, bool beginsPass)
{
    const Step& from = m_flow.steps[step];
    Node fork{Node::Kind::Fork, step};
    for (const Jump& jump : jumps) {
        m_targets << jump.to.row;
        const bool strays = beginsPass ? m_loops.missesBody(from, jump.to) : m_loops.strays(from.id, jump.to);
        if (const int node = nodeOf(jump.to); node >= 0 && !strays)
            (jump.when.isEmpty() ? fork.next : fork.maybe) << node;
    }
    m_nodes << fork;
    return static_cast<int>(m_nodes.size()) - 1;
}

int FlowGraph::addExit(int step, const Exit& exit)
{
    if (exit.waits.isEmpty())
        return addFork(step, exit.jumps);
    Node waiting{Node::Kind::Player, step};
    for (const Wait& wait : exit.waits)
        waiting.next << addFork(step, wait.jumps.isEmpty() ? exit.jumps : wait.jumps);
    m_nodes << waiting;
    return static_cast<int>(m_nodes.size()) - 1;
}

void FlowGraph::linkTop(int index)
{
    const Step& step = m_flow.steps[index];
    Node& top = m_nodes[m_first[index]];
    if (alwaysEndsGame(step.effects))
        return;
    const StepKindInfo& kind = kindInfo(step.kind());
    const std::optional<QList<bool>> comesUp =
        kind.uses(RowField::Faces) ? rowsThatComeUp(step) : std::nullopt;
    if (kind.testsRows() || step.rows.isEmpty())
        top.next << testNode(index, 0);
    const auto catchesNone = [](const Row& row) { return row.fallback && row.when.isEmpty(); };
    if (kind.fallThrough == FallThrough::IfNothingFits && std::ranges::none_of(step.rows, catchesNone))
        top.next << testNode(index, -1);
    for (int row = 0; row < step.rows.size(); ++row) {
        if (kind.testsRows() ? isFallback(step, step.rows[row]) : !comesUp || comesUp->at(row))
            top.next << rowNode(index, row);
    }

    if (footprintOf(step.rule).alwaysAsksPlayer)
        top.kind = Node::Kind::Player;
    else if (comesUp && columnCount(step) == 1)
        top.kind = Node::Kind::Chance;
}

/// The passes count as a fork that the Each may make, and not as a loop, since they are sure to run out.
void FlowGraph::linkBody(int index)
{
    const QList<Jump> body = bodyJumps(m_flow.steps[index]);
    if (body.isEmpty() || m_nodes[m_first[index]].next.isEmpty())
        return;
    const int pass = addFork(index, body, true);
    m_nodes[m_first[index]].maybe << pass;
}

void FlowGraph::linkRows(int index, const GameEndings& endings)
{
    const Step& step = m_flow.steps[index];
    const auto staysInTable = [&](const Row& row) {
        return rollsAgain(step, row) && !endings.byTrigger && !mayEndGame(row.effects, endings.flows);
    };
    if (!step.rows.isEmpty() && std::ranges::all_of(step.rows, staysInTable))
        m_rollingForEver << index;
    const int shared = addExit(index, step.exit);
    m_nodes[testNode(index, -1)].next << shared;
    for (int at = 0; at < step.rows.size(); ++at) {
        const Row& row = step.rows[at];
        Node obeyed{Node::Kind::Fork, index, {}, {}, mayEndGame(row.effects, endings.flows)};
        // A table that rolls for ever has a finding of its own.
        if (!alwaysEndsGame(row.effects) && !rollsForEver(index)) {
            obeyed.next << (rollsAgain(step, row) ? m_first[index]
                            : readsOn(step, row)  ? testNode(index, at + 1)
                                                  : addExit(index, effectiveExit(step, row)));
        }
        m_nodes[rowNode(index, at)] = obeyed;

        QList<int> tested;
        if (!isFallback(step, row))
            tested << rowNode(index, at);
        if (const QList<Jump> otherwise = elseJumps(step, row); !otherwise.isEmpty())
            tested << addFork(index, otherwise);
        if (!isNeverSkipped(step, row))
            tested << testNode(index, at + 1);
        m_nodes[testNode(index, at)].next = tested;
        if (isLeftToChance(step, row))
            m_nodes[testNode(index, at)].kind = Node::Kind::Chance;
    }
}

void FlowGraph::findReached()
{
    m_reached.resize(m_nodes.size());
    m_reachedSteps.resize(m_flow.steps.size());
    QList<int> pending{m_first.value(start(), -1)};
    while (!pending.isEmpty()) {
        const int index = pending.takeLast();
        if (index < 0 || std::exchange(m_reached[index], true))
            continue;
        const Node& node = m_nodes[index];
        pending << node.next << node.maybe;
        if (!std::exchange(m_reachedSteps[node.step], true))
            forEachJump(m_flow.steps[node.step], [&](const Jump& jump) { pending << nodeOf(jump.to); });
    }
}

QList<bool> FlowGraph::closure(const std::function<qsizetype(const Node&)>& needed, bool withMaybe) const
{
    QList<QList<int>> parents(m_nodes.size());
    QList<qsizetype> missing(m_nodes.size());
    for (int index = 0; index < m_nodes.size(); ++index) {
        const Node& node = m_nodes[index];
        for (const int child : withMaybe ? node.next + node.maybe : node.next)
            parents[child] << index;
        missing[index] = needed(node);
    }
    return leastSet(parents, missing);
}

QList<int> FlowGraph::loopSuspects() const
{
    const QList<bool> cleared = closure(
        [](const Node& node) {
            if (node.kind == Node::Kind::Player)
                return qsizetype{0};
            const qsizetype all = node.next.size() + node.maybe.size();
            return node.kind == Node::Kind::Chance ? std::min<qsizetype>(1, all) : all;
        },
        true);

    // Remove the nodes that only lead into a loop.
    QList<QList<int>> children(m_nodes.size());
    QList<qsizetype> entering(m_nodes.size());
    for (int index = 0; index < m_nodes.size(); ++index) {
        if (m_reached[index] && !cleared[index])
            children[index] = m_nodes[index].next + m_nodes[index].maybe;
        for (const int child : std::as_const(children[index]))
            ++entering[child];
    }
    const QList<bool> peeled = leastSet(children, entering);

    QList<int> steps;
    for (int index = 0; index < m_nodes.size(); ++index) {
        if (m_reached[index] && !cleared[index] && !peeled[index])
            steps << m_nodes[index].step;
    }
    std::ranges::sort(steps);
    steps.erase(std::ranges::unique(steps).begin(), steps.end());
    return steps;
}

FlowGraph FlowGraph::withEmptyDecks() const
{
    FlowGraph graph = *this;
    for (int index = 0; index < m_flow.steps.size(); ++index) {
        const Step& step = m_flow.steps[index];
        const auto empty = std::ranges::find(step.rows, true, &Row::fallback);
        if (kindInfo(step.kind()).runsOut && empty != step.rows.end() && empty->when.isEmpty())
            graph.m_nodes[m_first[index]].next = {
                rowNode(index, static_cast<int>(empty - step.rows.begin()))};
    }
    return graph;
}

GameEndings gameEndingsOf(const Design& design)
{
    QSet<QString> names;
    const auto mayEnd = [&names](const Step& step) {
        return mayEndGameOnEntry(step, names) ||
               std::ranges::any_of(step.rows, [&](const Row& row) { return mayEndGame(row.effects, names); });
    };
    for (qsizetype before = -1; before != names.size();) {
        before = names.size();
        for (const Flow& flow : design.flows) {
            if (std::ranges::any_of(flow.steps, mayEnd))
                names << flow.name;
        }
    }
    return {names, std::ranges::any_of(design.triggers, [&names](const Trigger& each) {
                return names.contains(each.flow.text);
            })};
}

bool alwaysEndsGame(const QList<Effect>& effects)
{
    return std::ranges::any_of(effects, [](const Effect& effect) {
        return effect.when.isEmpty() && effect.each.isEmpty() && effect.times.isEmpty() &&
               footprintOf(effect).endsGame;
    });
}

} // namespace clockmaker
