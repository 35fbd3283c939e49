#include "editor/design/canvas/overlays/minimap.h"

#include "core/render/diagram/diagram_painter.h"
#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace clockmaker {

Minimap::Minimap(CanvasState& state, QWidget* parent) : QWidget(parent), m_state(state)
{
    setFixedSize(144, 116);
    setAccessibleName(tr("Map of the flow"));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
    connect(&state, &CanvasState::diagramChanged, this, [this] {
        // A large flow changes too little between keystrokes to be worth drawing again.
        if (m_state.diagram().isSettled())
            m_boxes = {};
        followView();
    });
    connect(&state, &CanvasState::marksChanged, this, qOverload<>(&QWidget::update));
    connect(&state.viewport(), &Viewport::changed, this, &Minimap::followView);
    followTheme(this, [this](const Theme&) { m_boxes = {}; });
}

void Minimap::setWanted(bool wanted)
{
    m_wanted = wanted;
    followView();
}

void Minimap::followView()
{
    const QRectF all = m_state.diagram().index().bounds();
    setVisible(m_wanted && !all.isEmpty() && (underMouse() || !m_state.viewport().visible().contains(all)));
    // With room for a new step to grow by a few rows.
    const QSize margin(2 * Theme::gutter, 4 * Theme::gutter);
    m_state.setCoveredCorner(isHidden() ? QSize() : size() + margin);
    update();
}

QRectF Minimap::smallArea(const QRectF& area) const
{
    const QRectF small = m_toMap.mapRect(area);
    return {small.topLeft(), small.size().expandedTo({1, 1})};
}

void Minimap::drawBoxes()
{
    const QRectF all = m_state.diagram().index().bounds();
    const QRectF room = rect().adjusted(Theme::gap, Theme::gap, -Theme::gap, -Theme::gap);
    // A very wide or tall flow is stretched, or it would be a mere line.
    const qreal across = room.width() / all.width();
    const qreal down = room.height() / all.height();
    const qreal most = std::min(across, down) * (std::max(across, down) > 4 * std::min(across, down) ? 8 : 1);
    m_toMap = QTransform::fromTranslate(room.center().x(), room.center().y());
    m_toMap.scale(std::min(across, most), std::min(down, most));
    m_toMap.translate(-all.center().x(), -all.center().y());

    m_boxes = QPixmap(size() * devicePixelRatio());
    m_boxes.setDevicePixelRatio(devicePixelRatio());
    m_boxes.fill(Qt::transparent);
    QPainter painter(&m_boxes);
    for (const LoopBand& band : m_state.diagram().bands()) {
        painter.setPen(DiagramPainter::blockColour(currentTheme(), kindOf<EachRule>));
        painter.drawRect(smallArea(band.area));
    }
    for (const DiagramBox& box : m_state.diagram().boxes())
        painter.fillRect(smallArea(box.area), DiagramPainter::blockColour(currentTheme(), box.content.kind));
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    if (m_boxes.isNull())
        drawBoxes();
    const Theme& theme = currentTheme();
    QPainter painter(this);
    paintBox(painter, rect(), Theme::cardRadius, theme.card, theme.edge);
    const QRectF view = m_toMap.mapRect(m_state.viewport().visible()).adjusted(-2, -2, 2, 2) &
                        QRectF(rect().adjusted(3, 3, -3, -3));
    if (!view.isEmpty())
        paintBox(painter, view.toRect(), 2, theme.accent.tint, theme.accent.ink);
    painter.drawPixmap(0, 0, m_boxes);
    for (const StepId step : m_state.marks().steps) {
        if (const DiagramBox* box = m_state.diagram().boxOf(step))
            painter.fillRect(smallArea(box->area), theme.accent.ink);
    }
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (m_boxes.isNull())
        drawBoxes();
    if (event->buttons().testFlag(Qt::LeftButton))
        m_state.viewport().lookAt(m_toMap.inverted().map(event->position()), m_state.viewport().zoom());
}

} // namespace clockmaker
