#include "core/render/print/page/column_split.h"

#include <algorithm>
#include <numeric>

namespace clockmaker::print {
namespace {

constexpr int mostBlocksPassed = 12; ///< Keeps each block near its original place in the order.

/// The column already has `count` strips. Returns how many it has afterwards.
std::size_t floatUp(std::span<Strip> strips, std::size_t count, qreal room)
{
    std::size_t first = count;
    for (int passed = 0; passed < mostBlocksPassed && first < strips.size() && strips[first].floats;) {
        std::size_t end = first + 1;
        while (end < strips.size() && strips[end - 1].keepWithNext)
            ++end;
        const qreal above = count == 0 ? 0 : heightOf(strips.first(count)) + strips[first].spaceBefore;
        if (above + heightOf(strips.subspan(first, end - first)) <= room) {
            const std::span<Strip> turned = strips.subspan(count, end - count);
            std::ranges::rotate(turned, turned.begin() + static_cast<std::ptrdiff_t>(first - count));
            count += end - first;
        } else {
            ++passed;
        }
        first = end;
    }
    return count;
}

} // namespace

std::size_t ColumnSplit::total() const
{
    return std::accumulate(counts.begin(), counts.end(), std::size_t{0});
}

ColumnSplit splitIntoColumns(std::span<Strip> strips, int columns, qreal room, bool mustTake)
{
    ColumnSplit split;
    for (int column = 0; column < columns; ++column) {
        split.counts.push_back(floatUp(strips, stripsFitting(strips, room, mustTake), room));
        strips = strips.subspan(split.counts.back());
    }
    return split;
}

ColumnSplit levelled(std::span<const Strip> strips, ColumnSplit split, qreal room)
{
    for (qreal low = 0; room - low > 1;) {
        const qreal middle = (low + room) / 2;
        ColumnSplit level;
        std::span<const Strip> rest = strips.first(split.total());
        while (level.counts.size() < split.counts.size()) {
            level.counts.push_back(stripsFitting(rest, middle, false));
            rest = rest.subspan(level.counts.back());
        }
        (rest.empty() ? room : low) = middle;
        if (rest.empty())
            split = std::move(level);
    }
    return split;
}

Strip sideBySide(std::span<const Strip> strips, const ColumnSplit& split, qreal pitch)
{
    Strip band;
    qreal left = 0;
    for (const std::size_t count : split.counts) {
        const Strip column = stacked(strips.first(count));
        addMarks(band.marks, column.marks, {left, 0});
        band.height = std::max(band.height, column.height);
        strips = strips.subspan(count);
        left += pitch;
    }
    return band;
}

} // namespace clockmaker::print
