#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <span>
#include <vector>

namespace clockmaker::odds {

using Node = std::int32_t;

/// The distinct chances on a chain's edges.
struct Chances {
    std::vector<mpq_class> exact;
    std::vector<double> rough;
};

/// A Markov chain that starts at node 0. A node with no edges ends it.
class Chain {
public:
    struct Edge {
        Node to = 0;
        std::int32_t label = 0;  ///< What happens on the edge. The chain's builder defines its meaning.
        std::int32_t chance = 0; ///< An index into Chances.
    };

    /// Gives the next node its edges. Their targets may be added later.
    void addNode(std::span<const Edge> edges);
    /// Finds the components. Call it once, when every node has been added.
    void seal();

    Node size() const { return static_cast<Node>(m_firstEdge.size() - 1); }
    std::size_t edgeCount() const { return m_edges.size(); }
    std::span<const Edge> edgesOf(Node node) const
    {
        return std::span(m_edges).subspan(m_firstEdge[node], m_firstEdge[node + 1] - m_firstEdge[node]);
    }

    /// The strongly connected components, the last first: no edge leads to a later one.
    int componentCount() const { return static_cast<int>(m_firstMember.size()) - 1; }
    int componentOf(Node node) const { return m_component[node]; }
    /// In rising order.
    std::span<const Node> membersOf(int component) const
    {
        return std::span(m_members).subspan(m_firstMember[component],
                                            m_firstMember[component + 1] - m_firstMember[component]);
    }
    /// Whether the node is in a loop with no way out.
    bool isTrapped(Node node) const { return m_isTrap[m_component[node]]; }

private:
    static constexpr int unknown = -1;

    void closeComponent(Node first, std::vector<Node>& open);

    std::vector<std::size_t> m_firstEdge{0};
    std::vector<Edge> m_edges;
    std::vector<int> m_component;
    std::vector<std::size_t> m_firstMember{0};
    std::vector<Node> m_members;
    std::vector<bool> m_isTrap;
};

} // namespace clockmaker::odds
