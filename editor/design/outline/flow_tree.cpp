#include "editor/design/outline/flow_tree.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"

#include <QHash>

#include <ranges>
#include <set>

namespace clockmaker {
namespace {

class FlowTreeBuilder {
public:
    explicit FlowTreeBuilder(const Design& design) : m_design(design), m_nodes(design.flows.size())
    {
        for (int index = 0; index < design.flows.size(); ++index) {
            m_nodes[index].line.flow = &design.flows[index];
            m_indices.insert(design.flows[index].name, index);
        }
        findStarters();
        findCalls();
    }

    QList<FlowTreeLine> lines()
    {
        const Flow* opening = openingFlow(m_design);
        std::vector<int> roots;
        for (int index = 0; index < std::ssize(m_nodes); ++index) {
            const FlowTreeLine& line = m_nodes[index].line;
            if (line.runBy.isEmpty() || line.starter != FlowTreeLine::Starter::None || line.flow == opening)
                roots.push_back(index);
        }
        adoptFrom(roots);
        // What is left is flows that only run one another.
        for (int index = 0; index < std::ssize(m_nodes); ++index) {
            if (!m_nodes[index].isPlaced)
                adoptFrom({index});
        }
        QList<FlowTreeLine> lines;
        for (int index = 0; index < std::ssize(m_nodes); ++index) {
            if (m_nodes[index].parent < 0)
                list(index, lines);
        }
        return lines;
    }

private:
    struct Node {
        FlowTreeLine line;
        std::set<int> callees;
        int parent = -1;
        bool isPlaced = false;
    };

    void findStarters()
    {
        using enum FlowTreeLine::Starter;
        const auto start = [this](const Name& flow, FlowTreeLine::Starter starter, const QString& title) {
            if (const int index = m_indices.value(flow.text, -1); index >= 0) {
                m_nodes[index].line.starter = starter;
                m_nodes[index].line.runBy << title;
            }
        };
        for (const auto& action : m_design.actions)
            start(action.flow, Action, Tr::tr("the action “%1”").arg(displayName(action)));
        for (const auto& trigger : m_design.triggers)
            start(trigger.flow, Trigger, Tr::tr("the trigger “%1”").arg(displayName(trigger)));
        for (const Clock& clock : m_design.clocks) {
            for (const auto& phase : clock.phases)
                start(phase.flow, Phase,
                      phase.title.isEmpty() ? Tr::tr("the turn sequence")
                                            : Tr::tr("the phase “%1”").arg(phase.title));
        }
    }

    void findCalls()
    {
        for (Node& caller : m_nodes) {
            for (const Step& step : caller.line.flow->steps) {
                for (const Name& flow : flowsRunBy(step)) {
                    const int callee = m_indices.value(flow.text, -1);
                    if (callee >= 0 && caller.callees.insert(callee).second)
                        m_nodes[callee].line.runBy << Tr::tr("“%1”").arg(displayName(*caller.line.flow));
                }
            }
        }
    }

    /// Breadth first, so that each flow gets the parent that is nearest to the top.
    void adoptFrom(std::vector<int> queue)
    {
        for (const int root : queue)
            m_nodes[root].isPlaced = true;
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const int parent = queue[next];
            for (const int callee : m_nodes[parent].callees) {
                if (!std::exchange(m_nodes[callee].isPlaced, true)) {
                    m_nodes[callee].parent = parent;
                    queue.push_back(callee);
                }
            }
        }
    }

    void list(int root, QList<FlowTreeLine>& lines) const
    {
        struct Visit {
            int node = 0;
            int parent = -1;
            int depth = 0;
        };
        for (QList<Visit> pending{{root}}; !pending.isEmpty();) {
            const Visit visit = pending.takeLast();
            const Node& node = m_nodes[visit.node];
            FlowTreeLine& line = lines.emplaceBack(node.line);
            line.parent = visit.parent < 0 ? FlowId() : m_design.flows[visit.parent].id;
            line.depth = visit.depth;
            line.isRepeat = node.parent != visit.parent;
            if (line.isRepeat)
                continue;
            for (const int callee : std::views::reverse(node.callees))
                pending << Visit{callee, visit.node, visit.depth + 1};
        }
    }

    const Design& m_design;
    std::vector<Node> m_nodes;
    QHash<QString, int> m_indices;
};

} // namespace

QList<Name> flowsRunBy(const Step& step)
{
    QList<Name> flows;
    const auto add = [&flows](const Footprint& footprint) {
        if (footprint.runs)
            flows << footprint.runs->flow;
    };
    for (const Effect& effect : step.effects)
        add(footprintOf(effect));
    add(footprintOf(step.rule));
    for (const Row& row : step.rows) {
        for (const Effect& effect : row.effects)
            add(footprintOf(effect));
    }
    return flows;
}

QList<FlowTreeLine> flowTree(const Design& design)
{
    return FlowTreeBuilder(design).lines();
}

} // namespace clockmaker
