#pragma once

#include "core/model/design.h"

#include <QLineF>
#include <QRectF>

namespace clockmaker {

/// What is drawn of a sheet of links and its spaces. Lengths are in map units: the pixels of its picture.
struct SpaceMap {
    static constexpr qreal spaceRadius = 11;

    struct Space {
        ItemId id;
        QString name;
        QPointF centre;
        QString caption{}; ///< A line under the name, such as who is there in a game.
    };
    struct Link {
        ItemId id;
        int first = 0; ///< Positions in `spaces`.
        int second = 0;
        QString label{}; ///< Its cost.
        bool isDashed = false;
    };

    QList<Space> spaces; ///< In their sheet's order.
    QList<Link> links;
    QByteArray picture; ///< As Picture::data.
    QString legend;     ///< What the labels and dashes of the links mean. May be empty.

    /// Empty if there is none that can be read.
    QRectF pictureArea() const;
    /// With room for the names. Empty if there is nothing to draw.
    QRectF bounds() const;
    QLineF lineOf(const Link& link) const { return {spaces[link.first].centre, spaces[link.second].centre}; }
    /// The nearest that is within `reach` of the point, or zero.
    ItemId spaceAt(QPointF point, qreal reach) const;
    ItemId linkAt(QPointF point, qreal reach) const;
    /// The space that an arrow key leads to, or zero.
    ItemId spaceToward(QPointF from, QPoint direction) const;
};

/// Links that name an unknown space are left out, and so are columns that may be hidden from the player.
SpaceMap spaceMapOf(const Design& design, const Sheet& links);

} // namespace clockmaker
