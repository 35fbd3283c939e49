#include "editor/campaign/hotspot_view.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/plain_text.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

#include <limits>

namespace clockmaker::campaign {

HotspotView::HotspotView(CampaignController& controller, QWidget* parent)
    : QWidget(parent), m_controller(controller)
{
    connect(&controller, &CampaignController::changed, this, &HotspotView::redraw);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

QMenu* HotspotView::recordMenu(Role sheet, Role actions, Value record)
{
    QMenu* menu = temporaryMenu(this);
    m_controller.addActions(*menu, actions, record);
    menu->addSeparator();
    m_controller.addCorrection(*menu, sheet, record);
    return menu;
}

void HotspotView::redraw()
{
    m_spots.clear();
    update();
}

bool HotspotView::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Spot spot = m_spots.value(spotAt(help->pos()));
        QToolTip::showText(help->globalPos(), spot.explain ? plainToolTip(spot.explain()) : QString(), this,
                           spot.area);
        return true;
    }
    if (event->type() == QEvent::FocusIn && m_pointed < 0)
        point(0);
    else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        point(hasFocus() ? m_pointed : -1);
    return QWidget::event(event);
}

void HotspotView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_spots.clear();
    draw(painter, theme);
    if (const Spot spot = m_spots.value(m_pointed); spot.press || (hasFocus() && spot.area.isValid()))
        paintBox(painter, spot.area, Theme::chipRadius, theme.hover, hasFocus() ? theme.accent.ink : QColor(),
                 2);
}

void HotspotView::mouseMoveEvent(QMouseEvent* event)
{
    point(spotAt(event->pos()));
}

void HotspotView::mousePressEvent(QMouseEvent* event)
{
    point(spotAt(event->pos()));
}

void HotspotView::mouseReleaseEvent(QMouseEvent* event)
{
    if (spotAt(event->pos()) == m_pointed)
        pressPointed();
}

void HotspotView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (const QPoint direction = directionOfKey(key); !direction.isNull())
        pointTowards(direction);
    else if (isEnter(key) || key == Qt::Key_Space || key == Qt::Key_Menu)
        pressPointed();
    else
        QWidget::keyPressEvent(event);
}

qsizetype HotspotView::spotAt(QPoint point) const
{
    qsizetype index = m_spots.size() - 1;
    while (index >= 0 && !m_spots[index].area.contains(point))
        --index;
    return index;
}

void HotspotView::point(qsizetype index)
{
    if (std::exchange(m_pointed, index) == index)
        return;
    const Spot spot = m_spots.value(index);
    setCursor(spot.press ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (hasFocus())
        setAccessibleDescription(spot.explain ? spot.explain() : QString());
    update();
}

void HotspotView::pointTowards(QPoint direction)
{
    const QPoint from = m_spots.value(m_pointed).area.center();
    int least = std::numeric_limits<int>::max();
    qsizetype nearest = m_pointed;
    for (qsizetype index = 0; index < m_spots.size(); ++index) {
        const QPoint way = m_spots[index].area.center() - from;
        const int ahead = QPoint::dotProduct(way, direction);
        const int distance = ahead + (4 * (way.manhattanLength() - ahead));
        if (ahead > 0 && distance < least) {
            least = distance;
            nearest = index;
        }
    }
    point(nearest);
    if (const Spot spot = m_spots.value(nearest); spot.explain)
        QToolTip::showText(mapToGlobal(spot.area.bottomLeft()), plainToolTip(spot.explain()), this);
}

void HotspotView::pressPointed()
{
    // A copy, as pressing it may change the game.
    if (const Spot spot = m_spots.value(m_pointed); spot.press)
        spot.press(mapToGlobal(spot.area.bottomLeft()));
}

} // namespace clockmaker::campaign
