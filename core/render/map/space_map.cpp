#include "core/render/map/space_map.h"

#include "core/analysis/space_placing.h"
#include "core/base/tr.h"
#include "core/edits/cells.h"
#include "core/edits/known_values.h"
#include "core/edits/maps.h"
#include "core/model/lookup.h"
#include "core/model/picture_uses.h"
#include "core/render/picture/picture.h"

namespace clockmaker {
namespace {

/// The part that `distance` gives least for, if that is below `limit`.
template <class Part, class Distance>
ItemId nearestPart(const QList<Part>& parts, qreal limit, const Distance& distance)
{
    ItemId nearest;
    for (const Part& part : parts) {
        if (const qreal away = distance(part); away < limit) {
            limit = away;
            nearest = part.id;
        }
    }
    return nearest;
}

Literal cellOrDefault(const Record& link, const Variable& column)
{
    const Literal given = cellOf(link, column.name);
    return given.isEmpty() ? column.value : given;
}

} // namespace

QRectF SpaceMap::pictureArea() const
{
    return {{}, pictureSize(picture)};
}

QRectF SpaceMap::bounds() const
{
    QRectF all = pictureArea();
    for (const Space& space : spaces) {
        constexpr qreal halfLetter = 4;
        const qreal half =
            std::max(2 * spaceRadius,
                     halfLetter * static_cast<qreal>(std::max(space.name.size(), space.caption.size())));
        all |= QRectF(space.centre - QPointF(half, 2 * spaceRadius), QSizeF(2 * half, 6.5 * spaceRadius));
    }
    return all;
}

ItemId SpaceMap::spaceAt(QPointF point, qreal reach) const
{
    return nearestPart(spaces, reach,
                       [point](const Space& space) { return QLineF(point, space.centre).length(); });
}

ItemId SpaceMap::linkAt(QPointF point, qreal reach) const
{
    return nearestPart(links, reach, [this, point](const Link& link) {
        const QLineF line = lineOf(link);
        const QPointF along = line.p2() - line.p1();
        const qreal share =
            QPointF::dotProduct(point - line.p1(), along) / std::max(1.0, QPointF::dotProduct(along, along));
        return QLineF(point, line.pointAt(std::clamp(share, 0.0, 1.0))).length();
    });
}

ItemId SpaceMap::spaceToward(QPointF from, QPoint direction) const
{
    return nearestPart(spaces, qInf(), [=](const Space& space) {
        const QPointF way = space.centre - from;
        const qreal ahead = QPointF::dotProduct(way, direction);
        return ahead > 0 ? ahead + (2 * (way - (QPointF(direction) * ahead)).manhattanLength()) : qInf();
    });
}

SpaceMap spaceMapOf(const Design& design, const Sheet& links)
{
    const Sheet* spaces = spacesOf(design, links);
    if (!spaces)
        return {};
    SpaceMap map;
    map.picture = pictureData(design, spaces->picture);
    const QList<QPoint> positions = spacePositions(design, *spaces);
    for (qsizetype index = 0; index < positions.size(); ++index)
        map.spaces << SpaceMap::Space{spaces->records[index].id, spaces->records[index].name,
                                      positions[index]};

    const Variable* cost = nullptr;
    const Variable* dashed = nullptr;
    for (const Variable& column : links.columns) {
        if (column.hidden.isEmpty() && column.name == links.cost.text)
            cost = &column;
        else if (column.hidden.isEmpty() && column.type.kind == ValueType::Kind::YesNo && !dashed)
            dashed = &column;
    }
    const QList<std::pair<int, int>> ends = linkEnds(*spaces, links);
    for (qsizetype index = 0; index < ends.size(); ++index) {
        const Record& link = links.records[index];
        if (const auto [first, second] = ends[index]; first >= 0 && second >= 0)
            map.links << SpaceMap::Link{link.id, first, second,
                                        cost ? literalLabel(design, cost->type, cellOrDefault(link, *cost))
                                             : QString(),
                                        dashed && cellOrDefault(link, *dashed).text == u"yes"};
    }

    QStringList legend;
    if (cost)
        //: In a map's legend. %1 is a column of its links, such as "Days".
        legend << Tr::tr("Numbers: %1").arg(displayName(*cost));
    if (dashed)
        //: In a map's legend. %1 is a column of its links, such as "Rough".
        legend << Tr::tr("Dashed: %1").arg(displayName(*dashed));
    map.legend = legend.join("  ·  ");
    return map;
}

} // namespace clockmaker
