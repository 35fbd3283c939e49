#include "core/render/print/chart/content/box_list.h"

#include "core/model/lookup.h"

#include <numeric>

namespace clockmaker::print {

int BoxList::add(ChartBox box, const QList<BoxPlace>& places)
{
    box.places += placesOnChart(m_printed, places, box.key.part);
    m_boxes.push_back(std::move(box));
    return size() - 1;
}

QByteArray BoxList::pictureNamed(const Name& name) const
{
    const Picture* picture = name.isEmpty() ? nullptr : findByName(m_printed.design().pictures, name.text);
    return picture ? picture->data : QByteArray();
}

void BoxList::setEntry(const Target& target, int box, int line)
{
    m_entries.insert({target.step, target.row}, {box, line});
}

QList<ChartExit> BoxList::exitsTo(const QList<Target>& targets)
{
    QList<ChartExit> exits;
    for (const Target& target : targets) {
        m_targets << target;
        exits << ChartExit{-static_cast<int>(m_targets.size())};
    }
    return exits;
}

void BoxList::setWays(int box, const QList<Way>& ways, const QString& number)
{
    if (const StepId first = Branch{.ways = ways}.targets().value(0).step)
        m_ways.insert(first, {box, ways, number});
}

std::optional<int> BoxList::boxOfWays(const QList<Way>& ways, int parent)
{
    for (const WaysBox& drawn : m_ways.values(Branch{.ways = ways}.targets().value(0).step)) {
        if (drawn.ways == ways && (*this)[drawn.box].parent == parent) {
            (*this)[drawn.box].number = drawn.number;
            return drawn.box;
        }
    }
    return {};
}

void BoxList::resolve(QList<ChartExit>& exits) const
{
    for (ChartExit& exit : exits) {
        if (exit.to >= 0)
            continue;
        const Target& target = m_targets[-exit.to - 1];
        const ChartExit entry =
            m_entries.value({target.step, target.row}, m_entries.value({target.step, {}}));
        exit.to = entry.to;
        exit.line = entry.line;
    }
}

std::vector<ChartBox> BoxList::finished() &&
{
    QHash<int, QList<int>> children;
    QList<int> backwards(size());
    std::iota(backwards.rbegin(), backwards.rend(), 0);
    std::ranges::sort(backwards, std::greater(),
                      [this](int box) { return std::pair(m_putBefore.value(box, box), -box); });
    for (const int box : std::as_const(backwards))
        children[(*this)[box].parent] << box;
    QList<int> order;
    QList<int> positions(size());
    for (QList<int> pending = children.take(-1); !pending.isEmpty();) {
        const int box = pending.takeLast();
        positions[box] = static_cast<int>(order.size());
        order << box;
        pending += children.take(box);
    }

    const auto renumber = [&](QList<ChartExit>& exits) {
        resolve(exits);
        for (ChartExit& exit : exits)
            exit.to = positions[exit.to];
    };
    std::vector<ChartBox> boxes;
    boxes.reserve(m_boxes.size());
    for (const int index : std::as_const(order)) {
        ChartBox& box = boxes.emplace_back(std::move((*this)[index]));
        if (box.parent >= 0)
            box.parent = positions[box.parent];
        renumber(box.exits);
        for (ChartLine& line : box.lines)
            renumber(line.exits);
    }
    return boxes;
}

} // namespace clockmaker::print
