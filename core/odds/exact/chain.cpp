#include "core/odds/exact/chain.h"

#include <algorithm>

namespace clockmaker::odds {

void Chain::addNode(std::span<const Edge> edges)
{
    m_edges.insert(m_edges.end(), edges.begin(), edges.end());
    m_firstEdge.push_back(m_edges.size());
}

/// Makes a component of the open nodes from `first` on.
void Chain::closeComponent(Node first, std::vector<Node>& open)
{
    const int component = componentCount();
    for (; m_component[first] == unknown; open.pop_back()) {
        m_component[open.back()] = component;
        m_members.push_back(open.back());
    }
    std::ranges::sort(std::span(m_members).subspan(m_firstMember.back()));
    m_firstMember.push_back(m_members.size());
    const auto leaves = [&](const Edge& edge) { return m_component[edge.to] != component; };
    m_isTrap.push_back(std::ranges::none_of(membersOf(component), [&](Node node) {
        return edgesOf(node).empty() || std::ranges::any_of(edgesOf(node), leaves);
    }));
}

/// Tarjan's method, which finishes the last component first. It keeps its own stack, since a chain can be
/// far deeper than a thread's.
void Chain::seal()
{
    struct Visit {
        Node node = 0;
        std::size_t nextEdge = 0;
        int lowest = 0;
    };
    m_component.assign(size(), unknown);
    std::vector<int> order(size(), unknown);
    std::vector<Node> open;
    std::vector<Visit> path;
    int visited = 0;
    const auto enter = [&](Node node) {
        order[node] = visited++;
        open.push_back(node);
        path.push_back({node, m_firstEdge[node], order[node]});
    };
    for (Node root = 0; root < size(); ++root) {
        if (order[root] == unknown)
            enter(root);
        while (!path.empty()) {
            if (Visit& visit = path.back(); visit.nextEdge < m_firstEdge[visit.node + 1]) {
                const Node next = m_edges[visit.nextEdge++].to;
                if (order[next] == unknown)
                    enter(next);
                else if (m_component[next] == unknown)
                    visit.lowest = std::min(visit.lowest, order[next]);
                continue;
            }
            const Visit done = path.back();
            path.pop_back();
            if (done.lowest < order[done.node])
                path.back().lowest = std::min(path.back().lowest, done.lowest);
            else
                closeComponent(done.node, open);
        }
    }
}

} // namespace clockmaker::odds
