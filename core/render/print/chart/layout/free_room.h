#pragma once

#include <QRectF>

#include <optional>
#include <vector>

namespace clockmaker::print {

/// Moved inside `room`, and made smaller if it must be.
QRectF keptWithin(QRectF area, const QRectF& room);

/// Where there is room for something among the boxes of a page.
struct FreeRoom {
    QRectF bounds;
    std::vector<QRectF> taken{};

    bool isFree(const QRectF& area, qreal apart = 0) const;
    /// The nearest place for `area` that is `gap` from its neighbours, or failing that `leastGap`.
    std::optional<QRectF> nearestTo(const QRectF& area, qreal gap, qreal leastGap) const;
};

} // namespace clockmaker::print
