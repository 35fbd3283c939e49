#include "core/render/diagram/loop_bands.h"

#include "core/render/theme/painting.h"
#include "core/steps/loops.h"

#include <QPainter>

namespace clockmaker {

Nesting nestingOf(const Loops& loops, std::span<const Step* const> steps)
{
    if (loops.isEmpty())
        return {};
    QHash<StepId, int> indices;
    for (int index = 0; index < std::ssize(steps); ++index)
        indices.insert(steps[index]->id, index);
    std::vector<int> heads;
    for (const Step* step : steps) {
        const Step* each = loops.ownerOf(step->id);
        while (each && !indices.contains(each->id))
            each = loops.ownerOf(each->id);
        heads.push_back(each ? indices.value(each->id) : -1);
    }
    return Nesting(std::move(heads));
}

void paintBand(QPainter& painter, const Theme& theme, const LoopBand& band, bool selected)
{
    const Swatch each = theme.swatch(kindOf<EachRule>);
    const QColor fill =
        blend(theme.isDark ? theme.canvas : theme.card, each.tint, band.depth % 2 == 0 ? 0.6 : 0.25);
    paintBox(painter, band.area, 1.5 * Theme::cardRadius, fill,
             selected ? theme.accent.ink : blend(each.tint, each.ink, 0.45));
}

} // namespace clockmaker
