#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/render/map/space_map.h"
#include "core/render/print/sheets/sheet_parts.h"

#include <algorithm>

namespace clockmaker::print {
namespace {

constexpr qreal largestMapScale = 1.3;
constexpr qreal leastReadableScale = 0.6;

TextRuns distanceRule(const Sheet& links)
{
    const Variable* cost = findByName(links.columns, links.cost.text);
    //: %1 is a column of a sheet of links.
    const QString byCost = Tr::tr("For a distance, add up “%1” along the way that gives the least.");
    return {quiet(cost ? byCost.arg(displayName(*cost))
                       : Tr::tr("For a distance, count the links of the shortest way.")),
            quiet(Tr::tr("Of equal ways, take the next space that comes first on its sheet."))};
}

} // namespace

PrintedMap mapOf(PageComposer& composer, const Design& design, const Sheet& links)
{
    const auto map = std::make_shared<const SpaceMap>(spaceMapOf(design, links));
    const QRectF bounds = map->bounds();
    if (bounds.isEmpty())
        return {};
    const qreal width = composer.width();
    //: %1 is a sheet of links: "Map: Roads".
    const TextRun title{Tr::tr("Map: %1").arg(displayName(links)), TextRole::Strong};
    Strips strips = setTable(composer.type(), {.caption = {title, quiet(map->legend)},
                                               .preamble = {distanceRule(links)},
                                               .widths = {width},
                                               .toWriteIn = true});

    const qreal tallest = std::max(composer.height() - heightOf(strips), composer.height() / 2);
    const qreal scale = std::min({largestMapScale, (width - (2 * Theme::gap)) / bounds.width(),
                                  (tallest - (3 * Theme::gap)) / bounds.height()});
    if (scale < leastReadableScale) {
        composer.remark(
            Tr::tr(
                "The names on the map of %1 are very small. Choose larger paper, or use its list of links.")
                .arg(displayName(links)));
    }
    const QSizeF size = bounds.size() * scale;
    const qreal height = size.height() + (2 * Theme::gap);
    strips.push_back({height,
                      {Panel{{0, 0, width, height}, {}, composer.theme().edge},
                       MapDrawing{{QPointF((width - size.width()) / 2, Theme::gap), size}, map}}});
    return {floating(std::move(strips)), scale >= leastReadableScale};
}

} // namespace clockmaker::print
