#include "core/odds/exact/chain.h"

#include <algorithm>
#include <numeric>

namespace clockmaker::odds {

void Chain::addNode(std::span<const Edge> edges)
{
    m_edges.insert(m_edges.end(), edges.begin(), edges.end());
    m_firstEdge.push_back(m_edges.size());
}

void Chain::seal()
{
    const int count = numberComponents();
    m_firstMember.assign(count + 1, 0);
    for (int& component : m_component) {
        component = count - 1 - component;
        ++m_firstMember[component + 1];
    }
    std::partial_sum(m_firstMember.begin(), m_firstMember.end(), m_firstMember.begin());

    std::vector<std::size_t> nextMember = m_firstMember;
    m_members.resize(size());
    m_isTrap.assign(count, true);
    for (Node node = 0; node < size(); ++node) {
        const int component = m_component[node];
        m_members[nextMember[component]++] = node;
        const auto leaves = [&](const Edge& edge) { return m_component[edge.to] != component; };
        if (edgesOf(node).empty() || std::ranges::any_of(edgesOf(node), leaves))
            m_isTrap[component] = false;
    }
}

/// Tarjan's method, which finishes the last component first. It keeps its own stack, since a chain can be
/// far deeper than a thread's.
int Chain::numberComponents()
{
    struct Visit {
        Node node = 0;
        std::size_t nextEdge = 0;
        int lowest = 0;
    };
    constexpr int unknown = -1;
    m_component.assign(size(), unknown);
    std::vector<int> order(size(), unknown);
    std::vector<Node> open;
    std::vector<Visit> path;
    int visited = 0;
    int count = 0;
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
            if (done.lowest < order[done.node]) {
                path.back().lowest = std::min(path.back().lowest, done.lowest);
                continue;
            }
            for (; m_component[done.node] == unknown; open.pop_back())
                m_component[open.back()] = count;
            ++count;
        }
    }
    return count;
}

} // namespace clockmaker::odds
