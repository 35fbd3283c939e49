#include "core/render/print/chart/layout/reading_order.h"

#include "core/render/print/chart/layout/chart_layout.h"

namespace clockmaker::print {
namespace {

class Orderer {
public:
    Orderer(const ChartContent& content, const std::vector<int>& siblings) : m_siblings(siblings)
    {
        for (const int box : siblings) {
            for (const ExitFrom& way : exitsOf(content, box)) {
                const int to = way.exit->to;
                if (content.boxes[to].parent != content.boxes[box].parent || m_targets[box].contains(to))
                    continue;
                m_targets[box] << to;
                ++m_sources[to];
                m_order.joined << box << to;
            }
        }
        for (const int box : siblings) {
            if (m_sources.value(box) == 1 && box != siblings.front() && isResult(content.boxes[box]))
                m_order.results << box;
            if (content.boxes[box].shape == ChartBox::Shape::Note)
                m_notes << box;
            if (content.boxes[box].key.part >= partsPerContinuation)
                m_continuations << box;
        }
    }

    ReadingOrder order()
    {
        for (const int box : m_siblings)
            dropBackJumps(box);
        for (const int root : m_siblings) {
            if (m_sources.value(root) == 0 && !m_placed.contains(root))
                placeFrom(root);
        }
        std::ranges::stable_partition(m_order.boxes, [this](int box) { return !m_notes.contains(box); });
        return std::move(m_order);
    }

private:
    static bool isResult(const ChartBox& box)
    {
        return box.number.isEmpty() &&
               (box.shape == ChartBox::Shape::Ending || box.shape == ChartBox::Shape::Nothing ||
                box.shape == ChartBox::Shape::Action);
    }

    /// Leaves no cycle among the boxes that `root` leads to.
    void dropBackJumps(int root)
    {
        if (m_visited.contains(root))
            return;
        std::vector<std::pair<int, qsizetype>> path{{root, 0}};
        QSet<int> onPath{root};
        m_visited << root;
        while (!path.empty()) {
            auto& [box, next] = path.back();
            QList<int>& targets = m_targets[box];
            if (next == targets.size()) {
                onPath.remove(box);
                path.pop_back();
            } else if (const int to = targets[next]; onPath.contains(to) || m_roots.contains(to)) {
                targets.removeAt(next);
                --m_sources[to];
            } else if (++next; !m_visited.contains(to)) {
                m_visited << to;
                onPath << to;
                path.emplace_back(to, 0);
            }
        }
        if (m_roots.isEmpty() && m_order.joined.contains(root))
            m_roots << root;
    }

    void placeFrom(int root)
    {
        for (std::vector<int> ready{root}; !ready.empty();) {
            const int box = ready.back();
            ready.pop_back();
            m_order.boxes.push_back(box);
            m_placed << box;
            QList<int> freed;
            for (const int to : m_targets.value(box)) {
                if (--m_sources[to] == 0)
                    freed << to;
            }
            // What ends at once is placed first, so that it stays beside the box that leads to it.
            std::ranges::stable_sort(freed, {}, [this](int to) {
                return std::tuple(!m_order.results.contains(to), !m_continuations.contains(to),
                                  !m_targets.value(to).isEmpty());
            });
            ready.insert(ready.end(), freed.rbegin(), freed.rend());
        }
    }

    const std::vector<int>& m_siblings;
    QHash<int, QList<int>> m_targets;
    QHash<int, int> m_sources;
    QSet<int> m_notes;
    QSet<int> m_continuations;
    QSet<int> m_visited;
    QSet<int> m_roots; ///< Where the frame begins, which nothing may come before.
    QSet<int> m_placed;
    ReadingOrder m_order;
};

} // namespace

ReadingOrder readingOrderOf(const ChartContent& content, const std::vector<int>& siblings)
{
    return Orderer(content, siblings).order();
}

} // namespace clockmaker::print
