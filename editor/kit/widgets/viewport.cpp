#include "editor/kit/widgets/viewport.h"

#include "editor/kit/widgets/current_theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace clockmaker {
namespace {

constexpr qreal viewMargin = 24;

} // namespace

QTransform Viewport::transform() const
{
    // Whole pixels keep edges crisp.
    const QPointF origin = QRectF({}, m_size).center() - (m_centre * m_zoom);
    return QTransform::fromTranslate(std::round(origin.x()), std::round(origin.y())).scale(m_zoom, m_zoom);
}

QRectF Viewport::visible() const
{
    const QSizeF size = m_size / m_zoom;
    return {m_centre - QPointF(size.width() / 2, size.height() / 2), size};
}

void Viewport::setSize(QSize size)
{
    m_centre.ry() += (size.height() - m_size.height()) / m_zoom / 2;
    m_size = size;
    emit changed();
}

void Viewport::lookAt(QPointF centre, qreal zoom)
{
    m_centre = centre;
    m_zoom = std::clamp(zoom, leastZoom, mostZoom);
    emit changed();
}

void Viewport::scrollBy(QPointF distance)
{
    if (!distance.isNull())
        lookAt(m_centre + (distance / m_zoom), m_zoom);
}

void Viewport::zoomAbout(QPointF anchor, qreal zoom)
{
    const QPointF fromCentre = anchor - QRectF({}, m_size).center();
    const qreal allowed = std::clamp(zoom, leastZoom, mostZoom);
    lookAt(m_centre + (fromCentre / m_zoom) - (fromCentre / allowed), allowed);
}

void Viewport::zoomByStep(int direction)
{
    static constexpr std::array steps{leastZoom, 0.005, 0.01, 0.02, 0.05, 0.1, 0.15, 0.25,    0.35,
                                      0.5,       0.65,  0.8,  1.0,  1.25, 1.5, 2.0,  mostZoom};
    const auto next = direction > 0 ? std::ranges::upper_bound(steps, m_zoom * 1.01) - steps.begin()
                                    : std::ranges::lower_bound(steps, m_zoom * 0.99) - steps.begin() - 1;
    lookAt(m_centre, steps.at(std::clamp<std::ptrdiff_t>(next, 0, std::ssize(steps) - 1)));
}

qreal Viewport::zoomToFit(const QRectF& area) const
{
    if (area.isEmpty())
        return currentTheme().scale;
    const QSizeF room = m_size.shrunkBy({viewMargin, viewMargin, viewMargin, viewMargin});
    return std::clamp(std::min(room.width() / area.width(), room.height() / area.height()), leastZoom,
                      currentTheme().scale);
}

void Viewport::scrollIntoView(const QRectF& area)
{
    const qreal margin = viewMargin / m_zoom;
    const QRectF room = visible().adjusted(margin, margin, -margin, -3 * margin);
    const auto shift = [](qreal before, qreal after) { return std::min(before, std::max<qreal>(after, 0)); };
    scrollBy(m_zoom * QPointF(shift(area.left() - room.left(), area.right() - room.right()),
                              shift(area.top() - room.top(), area.bottom() - room.bottom())));
}

} // namespace clockmaker
