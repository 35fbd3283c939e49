#include "editor/kit/map/space_map_view.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/keyboard_focus.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/zoom_bar.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace clockmaker {

SpaceMapView::SpaceMapView(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Map"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    addFocusRing(this);
    m_zoomBar = new ZoomBar(
        m_viewport,
        addCommand(tr("Zoom out"), "minus", {Qt::Key_Minus}, [this] { m_viewport.zoomByStep(-1); }),
        addCommand(tr("Actual size"), {}, {Qt::Key_1},
                   [this] { m_viewport.lookAt(m_viewport.visible().center(), 1); }),
        addCommand(tr("Zoom in"), "plus", {Qt::Key_Plus, Qt::Key_Equal},
                   [this] { m_viewport.zoomByStep(1); }),
        addCommand(tr("Show the whole map"), "fit", {Qt::Key_0}, [this] { fit(); }), this);
    connect(&m_viewport, &Viewport::changed, this, [this] {
        m_isFitted = false;
        update();
    });
}

void SpaceMapView::setMap(SpaceMap map)
{
    const bool isAnother =
        std::abs(map.spaces.size() - m_map.spaces.size()) > 1 || map.pictureArea() != m_map.pictureArea();
    m_map = std::move(map);
    m_bounds = m_map.bounds();
    if (isAnother)
        fit();
    update();
}

ItemId SpaceMapView::spaceUnder(QPointF point) const
{
    constexpr qreal slack = 5;
    return m_map.spaceAt(m_viewport.toDiagram(point),
                         (SpaceMap::spaceRadius * magnification()) + (slack / m_viewport.zoom()));
}

MapMarks SpaceMapView::marks() const
{
    constexpr qreal leastLegible = 0.6;
    return {.ringed = m_hovered,
            .visible = m_viewport.visible(),
            .magnification = magnification(),
            .showsWords = magnification() * m_viewport.zoom() >= leastLegible};
}

QAction* SpaceMapView::addCommand(const QString& text, const QString& icon, const QList<QKeySequence>& keys,
                                  const std::function<void()>& run)
{
    QAction* action = addAction(text, this, run);
    if (!icon.isEmpty())
        action->setIcon(themedIcon(icon));
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    return action;
}

void SpaceMapView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    paintBox(painter, rect(), Theme::controlRadius, theme.canvas, theme.hairline);
    painter.setClipRect(rect().adjusted(1, 1, -1, -1));
    painter.setTransform(m_viewport.transform());
    paintSpaceMap(painter, m_map, theme, marks());
    painter.resetTransform();
    if (m_map.legend.isEmpty())
        return;
    const QFont font = theme.font(TextRole::Secondary);
    QRect legend = m_zoomBar->geometry();
    legend.moveLeft(Theme::gap);
    legend.setWidth(std::min(legendWidth(), m_zoomBar->x() - Theme::gutter));
    paintBox(painter, legend, Theme::controlRadius, theme.card, theme.hairline);
    paintLine(painter, legend, m_map.legend, font, theme.secondaryText, Qt::AlignHCenter);
}

void SpaceMapView::resizeEvent(QResizeEvent* /*event*/)
{
    const bool wasFitted = m_isFitted;
    m_viewport.setSize(size());
    if (wasFitted)
        fit();
    m_zoomBar->adjustSize();
    m_zoomBar->move(width() - m_zoomBar->width() - Theme::gap, height() - m_zoomBar->height() - Theme::gap);
}

void SpaceMapView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::RightButton)
        m_panFrom = event->position();
}

void SpaceMapView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panFrom) {
        m_viewport.scrollBy(*m_panFrom - event->position());
        m_panFrom = event->position();
    } else if (const ItemId space = spaceUnder(event->position()); space != std::exchange(m_hovered, space)) {
        update();
    }
}

void SpaceMapView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_panFrom.reset();
}

/// The plain wheel is left to the page that the map is on.
void SpaceMapView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        m_viewport.zoomAbout(event->position(),
                             m_viewport.zoom() * std::pow(1.0015, event->angleDelta().y()));
    else
        event->ignore();
}

void SpaceMapView::keyPressEvent(QKeyEvent* event)
{
    constexpr int stride = 60;
    if (const QPoint direction = directionOfKey(event->key()); !direction.isNull())
        m_viewport.scrollBy(direction * stride);
    else
        QWidget::keyPressEvent(event);
}

int SpaceMapView::legendWidth() const
{
    return textWidth(m_map.legend, currentTheme().font(TextRole::Secondary)) + Theme::gutter;
}

void SpaceMapView::fit()
{
    // An empty map starts where a picture would lie.
    const QRectF area =
        m_bounds.isEmpty()
            ? QRectF(0, 0, width() / 2.0, height() / 2.0).translated(width() / 4.0, height() / 4.0)
            : m_bounds;
    const qreal usual = m_viewport.zoomToFit(area);
    // A map that is narrow enough stands between the legend and the bar.
    const int beside = std::max(m_zoomBar->sizeHint().width(), legendWidth()) + Theme::gutter;
    const bool isClear = m_bounds.isEmpty() || (area.width() * usual) + (2 * beside) <= width();
    const int bar = isClear ? 0 : m_zoomBar->sizeHint().height() + Theme::gap;
    const qreal zoom =
        std::min(usual, std::max(1, height() - bar - (2 * Theme::gap)) / std::max(1.0, area.height()));
    m_viewport.lookAt(area.center() + QPointF(0, bar / 2.0 / zoom), zoom);
    m_isFitted = true;
}

/// From far out, spaces and names keep their size on the screen for as long as there is room between them.
qreal SpaceMapView::magnification() const
{
    constexpr qreal usualRoom = 90;
    constexpr qreal leastSize = 0.25;
    const qreal room =
        std::sqrt(m_bounds.width() * m_bounds.height() / static_cast<qreal>(m_map.spaces.size() + 1));
    const qreal lifeSize = currentTheme().scale / m_viewport.zoom();
    return std::max({1.0, std::min(0.9 * lifeSize, room / usualRoom), leastSize * lifeSize});
}

} // namespace clockmaker
