#include "core/render/print/page/page.h"

#include "core/base/overloaded.h"

namespace clockmaker::print {

void addMarks(Marks& target, const Marks& marks, QPointF offset)
{
    const Overloaded shift{[offset](Words& words) { words.baseline += offset; },
                           [offset](Stroke& stroke) { stroke.line.translate(offset); },
                           [offset](Arrow& arrow) { arrow.points.translate(offset); },
                           [offset](Anchor& anchor) { anchor.at += offset; },
                           [offset](auto& other) { other.area.translate(offset); }};
    for (const Mark& mark : marks)
        std::visit(shift, target.emplace_back(mark));
}

} // namespace clockmaker::print
