#include "editor/design/canvas/gestures.h"

#include "editor/design/canvas/tools/band_tool.h"
#include "editor/design/canvas/tools/link_tool.h"
#include "editor/design/canvas/tools/move_tool.h"
#include "editor/design/canvas/tools/pan_tool.h"
#include "editor/design/canvas/tools/resize_tool.h"

namespace clockmaker {
namespace {

constexpr qreal dragDistance = 5;
constexpr qreal scrollingEdge = 12;
constexpr qreal fastestScroll = 28;

} // namespace

Gestures::Gestures(Stage& stage) : m_stage(stage)
{
    m_scrolling.setInterval(25);
    m_scrolling.callOnTimeout(this, &Gestures::scrollAtEdge);
    connect(&stage, &Stage::diagramChanged, this, &Gestures::cancel);
}

void Gestures::press(QPointF position, Qt::KeyboardModifiers keys, bool pans)
{
    cancel();
    point(position, keys);
    m_press = position;
    m_dragging = false;
    if (pans)
        m_tool = std::make_unique<PanTool>(m_stage.viewport(), m_pointer);
    else
        m_tool = toolFor(hitAt(m_stage.diagram(), m_pointer.inDiagram, m_stage.viewport().zoom()));
}

std::unique_ptr<Tool> Gestures::toolFor(const Hit& hit)
{
    if (hit.part == Hit::Part::Nothing)
        return std::make_unique<BandTool>(m_stage, m_pointer);
    if (hit.part == Hit::Part::AnnotationCorner)
        return std::make_unique<ResizeTool>(m_stage, hit.annotation, m_pointer);
    if (hit.line < 0)
        return std::make_unique<MoveTool>(m_stage, hit, m_pointer);

    // With several steps in hand, or while picking more, a row is just part of its box.
    const BoxLine& line = m_stage.diagram().boxes()[hit.box].content.lines[hit.line];
    const QSet<StepId>& selected = m_stage.marks().steps;
    const bool wholeBoxes = m_pointer.keys.testFlag(Qt::ControlModifier) ||
                            (selected.size() > 1 && selected.contains(line.slot.step));
    if (hit.part == Hit::Part::Line && (wholeBoxes || !canLink(line)))
        return std::make_unique<MoveTool>(m_stage, hit, m_pointer);
    return std::make_unique<LinkTool>(m_stage, hit, [this](StepId step) { emit stepMade(step); });
}

void Gestures::move(QPointF position, Qt::KeyboardModifiers keys)
{
    point(position, keys);
    m_dragging = m_dragging || (position - m_press).manhattanLength() >= dragDistance;
    if (!isDragging())
        return;
    m_tool->drag(m_pointer);
    if (m_tool->scrollsAtEdge() && !m_scrolling.isActive())
        m_scrolling.start();
    emit changed();
}

void Gestures::release(QPointF position, Qt::KeyboardModifiers keys)
{
    move(position, keys);
    m_scrolling.stop();
    const std::unique_ptr<Tool> ended = std::move(m_tool);
    if (ended && m_dragging)
        ended->finish(m_pointer);
    else if (ended)
        ended->click();
    emit changed();
}

void Gestures::cancel()
{
    m_scrolling.stop();
    if (const std::unique_ptr<Tool> ended = std::move(m_tool); ended && m_dragging) {
        ended->cancel();
        emit changed();
    }
}

void Gestures::point(QPointF position, Qt::KeyboardModifiers keys)
{
    m_pointer = {m_stage.viewport().toDiagram(position), position, keys};
}

void Gestures::scrollAtEdge()
{
    Viewport& viewport = m_stage.viewport();
    const QRectF calm = viewport.transform()
                            .mapRect(viewport.visible())
                            .adjusted(scrollingEdge, scrollingEdge, -scrollingEdge, -scrollingEdge);
    const auto beyond = [](qreal value, qreal low, qreal high) {
        return std::clamp(value - std::max(low, std::min(value, high)), -fastestScroll, fastestScroll);
    };
    const QPointF at = m_pointer.inWidget;
    const QPointF distance(beyond(at.x(), calm.left(), calm.right()),
                           beyond(at.y(), calm.top(), calm.bottom()));
    if (distance.isNull())
        return;
    viewport.scrollBy(distance);
    move(at, m_pointer.keys);
}

} // namespace clockmaker
