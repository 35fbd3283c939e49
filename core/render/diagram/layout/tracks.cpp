#include "core/render/diagram/layout/tracks.h"

#include <algorithm>

namespace clockmaker {
namespace {

constexpr qreal busGap = 6;
constexpr std::size_t mostStacked = 24;

/// Tracks count upwards. Of two buses that run the same way, the one that begins further along must be the
/// higher, or each would cross the other's upright pieces.
std::vector<int> stackedTracks(std::span<Bus*> cluster)
{
    std::ranges::sort(cluster, {}, [](const Bus* bus) {
        return std::pair(bus->rightwards, bus->rightwards ? bus->left : -bus->right);
    });
    std::vector<int> tracks(cluster.size());
    for (std::size_t i = 0; i < cluster.size(); ++i) {
        for (std::size_t below = 0; below < i; ++below) {
            if (cluster[below]->left < cluster[i]->right + busGap &&
                cluster[i]->left < cluster[below]->right + busGap)
                tracks[i] = std::max(tracks[i], tracks[below] + 1);
        }
    }
    return tracks;
}

/// As few tracks as can be.
std::vector<int> packedTracks(std::span<Bus*> cluster)
{
    std::ranges::sort(cluster, {}, &Bus::left);
    std::vector<int> tracks;
    std::vector<qreal> ends;
    for (const Bus* bus : cluster) {
        auto free = std::ranges::find_if(ends, [bus](qreal end) { return end + busGap <= bus->left; });
        if (free == ends.end())
            free = ends.insert(free, 0);
        *free = bus->right;
        tracks.push_back(static_cast<int>(free - ends.begin()));
    }
    return tracks;
}

void spreadCluster(std::span<Bus*> cluster, qreal right, const BoxIndex& boxes, const DiagramSpacing& spacing)
{
    const qreal floor = cluster.front()->floor;
    const qreal left = cluster.front()->left;
    const qreal arrowRoom = spacing.channel * 0.3;
    qreal ceiling = floor - spacing.channel - (static_cast<qreal>(cluster.size()) * spacing.track);
    for (const int box : boxes.within(QRectF(QPointF(left, ceiling), QPointF(right, floor - arrowRoom)))) {
        // A box that extends through the channel is avoided by a detour instead.
        if (boxes[box].bottom() < floor - (1.5 * arrowRoom))
            ceiling = std::max(ceiling, boxes[box].bottom());
    }
    const qreal lowest = floor - arrowRoom;
    const qreal room = lowest - ceiling - (arrowRoom / 2);

    std::vector<int> tracks = cluster.size() <= mostStacked ? stackedTracks(cluster) : std::vector<int>();
    if (tracks.empty() || std::ranges::max(tracks) * spacing.track > 2 * room)
        tracks = packedTracks(cluster);
    const int gaps = std::ranges::max(tracks);
    const qreal pitch = gaps > 0 ? std::min<qreal>(spacing.track, room / gaps) : 0;
    const qreal first = lowest - std::min((room - (gaps * pitch)) / 2, arrowRoom);
    for (std::size_t i = 0; i < cluster.size(); ++i)
        cluster[i]->y = qRound(first - (tracks[i] * pitch));
}

} // namespace

void assignTracks(std::span<Bus> buses, const BoxIndex& boxes, const DiagramSpacing& spacing)
{
    std::vector<Bus*> order;
    for (Bus& bus : buses)
        order.push_back(&bus);
    std::ranges::sort(order, {}, [](const Bus* bus) { return std::pair(bus->floor, bus->left); });

    for (auto first = order.begin(); first != order.end();) {
        qreal right = (*first)->right;
        auto last = first + 1;
        for (; last != order.end() && (*last)->floor == (*first)->floor && (*last)->left < right + busGap;
             ++last)
            right = std::max(right, (*last)->right);
        spreadCluster({first, last}, right, boxes, spacing);
        first = last;
    }
}

} // namespace clockmaker
