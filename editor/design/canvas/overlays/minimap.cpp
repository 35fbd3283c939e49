#include "editor/design/canvas/overlays/minimap.h"

#include "core/render/diagram/diagram_painter.h"
#include "core/render/theme/painting.h"
#include "editor/kit/widgets/present_theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace clockmaker {

Minimap::Minimap(Stage& stage, QWidget* parent) : QWidget(parent), m_stage(stage)
{
    setFixedSize(144, 116);
    setAccessibleName(tr("Map of the flow"));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
    connect(&stage, &Stage::diagramChanged, this, [this] {
        // A large flow changes too little between keystrokes to be worth drawing again.
        if (m_stage.diagram().isSettled())
            m_boxes = {};
        followView();
    });
    connect(&stage, &Stage::marksChanged, this, qOverload<>(&QWidget::update));
    connect(&stage.viewport(), &Viewport::changed, this, &Minimap::followView);
    followTheme(this, [this](const Theme&) { m_boxes = {}; });
}

void Minimap::setWanted(bool wanted)
{
    m_wanted = wanted;
    followView();
}

void Minimap::followView()
{
    const QRectF all = m_stage.diagram().index().bounds();
    setVisible(m_wanted && !all.isEmpty() && (underMouse() || !m_stage.viewport().visible().contains(all)));
    update();
}

QRectF Minimap::smallArea(const QRectF& area) const
{
    const QRectF small = m_toMap.mapRect(area);
    return {small.topLeft(), small.size().expandedTo({1, 1})};
}

void Minimap::drawBoxes()
{
    const QRectF all = m_stage.diagram().index().bounds();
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
    for (const DiagramBox& box : m_stage.diagram().boxes())
        painter.fillRect(smallArea(box.area), DiagramPainter::blockColour(presentTheme(), box.content.kind));
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    if (m_boxes.isNull())
        drawBoxes();
    const Theme& theme = presentTheme();
    QPainter painter(this);
    paintBox(painter, rect(), Theme::cardRadius, theme.card, theme.edge);
    const QRectF view = m_toMap.mapRect(m_stage.viewport().visible()).adjusted(-2, -2, 2, 2) &
                        QRectF(rect().adjusted(3, 3, -3, -3));
    if (!view.isEmpty())
        paintBox(painter, view.toRect(), 2, theme.accent.tint, theme.accent.ink);
    painter.drawPixmap(0, 0, m_boxes);
    for (const StepId step : m_stage.marks().steps) {
        if (const DiagramBox* box = m_stage.diagram().boxOf(step))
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
        m_stage.viewport().lookAt(m_toMap.inverted().map(event->position()), m_stage.viewport().zoom());
}

} // namespace clockmaker
