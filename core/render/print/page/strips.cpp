#include "core/render/print/page/strips.h"

#include "core/base/overloaded.h"

namespace clockmaker::print {
namespace {

qreal roomAbove(const Strip& strip, bool isFirst)
{
    if (!isFirst)
        return strip.spaceBefore;
    return strip.head ? strip.head->height : 0;
}

} // namespace

void addMarks(Marks& target, const Marks& marks, QPointF offset)
{
    const Overloaded shift{[offset](Words& words) { words.baseline += offset; },
                           [offset](Stroke& stroke) { stroke.line.translate(offset); },
                           [offset](Arrow& arrow) { arrow.points.translate(offset); },
                           [offset](Plate& plate) { plate.outline.translate(offset); },
                           [offset](Anchor& anchor) { anchor.at += offset; },
                           [offset](auto& other) { other.area.translate(offset); }};
    for (const Mark& mark : marks)
        std::visit(shift, target.emplace_back(mark));
}

void append(Strips& target, Strips strips, qreal spaceBefore)
{
    if (!strips.empty())
        strips.front().spaceBefore += spaceBefore;
    std::ranges::move(strips, std::back_inserter(target));
}

Strips indented(Strips strips, qreal indent)
{
    for (Strip& strip : strips)
        addMarks(strip.marks, std::exchange(strip.marks, {}), {indent, 0});
    return strips;
}

Strips keptWithNext(Strips strips)
{
    for (Strip& strip : strips)
        strip.keepWithNext = true;
    return strips;
}

Strips keptTogether(Strips strips)
{
    for (Strip& strip : strips)
        strip.keepWithNext = &strip != &strips.back();
    return strips;
}

Strips floating(Strips strips)
{
    if (!strips.empty())
        strips.front().floats = true;
    return keptTogether(std::move(strips));
}

Strip stacked(std::span<const Strip> strips)
{
    Strip whole;
    if (!strips.empty() && strips.front().head)
        whole.marks = strips.front().head->marks;
    for (const Strip& strip : strips) {
        whole.height += roomAbove(strip, &strip == strips.data());
        addMarks(whole.marks, strip.marks, {0, whole.height});
        whole.height += strip.height;
    }
    return whole;
}

qreal heightOf(std::span<const Strip> strips)
{
    qreal height = 0;
    for (const Strip& strip : strips)
        height += roomAbove(strip, &strip == strips.data()) + strip.height;
    return height;
}

std::size_t stripsFitting(std::span<const Strip> strips, qreal room, bool mustTake)
{
    std::size_t toLastBreak = 0;
    for (std::size_t i = 0; i < strips.size(); ++i) {
        room -= roomAbove(strips[i], i == 0) + strips[i].height;
        if (room < -0.01)
            return toLastBreak > 0 || !mustTake ? toLastBreak : std::max<std::size_t>(i, 1);
        if (!strips[i].keepWithNext)
            toLastBreak = i + 1;
    }
    return strips.size();
}

} // namespace clockmaker::print
