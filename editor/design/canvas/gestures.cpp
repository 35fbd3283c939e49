#include "editor/design/canvas/gestures.h"

#include "core/steps/loops.h"

namespace clockmaker {
namespace {

constexpr qreal dragDistance = 5;
constexpr qreal scrollingEdge = 12;
constexpr qreal fastestScroll = 28;

/// Slides the view.
class PanTool : public Tool {
public:
    PanTool(Viewport& viewport, const Pointer& press)
        : m_viewport(viewport), m_press(press.inWidget), m_last(press.inWidget)
    {}

    void drag(const Pointer& pointer) override
    {
        m_viewport.scrollBy(std::exchange(m_last, pointer.inWidget) - pointer.inWidget);
    }
    void cancel() override { m_viewport.scrollBy(m_last - m_press); }
    bool scrollsAtEdge() const override { return false; }

private:
    Viewport& m_viewport;
    QPointF m_press;
    QPointF m_last;
};

} // namespace

Gestures::Gestures(CanvasState& state, InlineEditor& editor) : m_state(state), m_editor(editor)
{
    m_scrolling.setInterval(25);
    m_scrolling.callOnTimeout(this, &Gestures::scrollAtEdge);
    connect(&state, &CanvasState::diagramChanged, this, &Gestures::cancel);
}

void Gestures::press(QPointF position, Qt::KeyboardModifiers keys, bool pans)
{
    cancel();
    m_pointer = {m_state.viewport().toDiagram(position), position, keys};
    m_press = position;
    m_dragging = false;
    m_tool =
        pans ? std::make_unique<PanTool>(m_state.viewport(), m_pointer) : toolFor(hitAt(m_state, position));
}

std::unique_ptr<Tool> Gestures::toolFor(const Hit& hit)
{
    if (hit.part == Hit::Part::Nothing)
        return newBandTool(m_state, m_pointer);
    if (hit.part == Hit::Part::AnnotationCorner)
        return newResizeTool(m_state, hit.annotation, m_pointer);
    if (hit.part == Hit::Part::Band &&
        !m_pointer.keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        const StepId each = hit.box->step->id;
        m_state.select(QList{each} + Loops(m_state.diagram().flow()).bodyOf(each));
    }
    if (!hit.line)
        return newMoveTool(m_state, hit, m_pointer);

    // With several steps selected, or while adding to the selection, a row is just part of its box.
    const QSet<StepId>& selected = m_state.marks().steps;
    const bool wholeBoxes = m_pointer.keys.testFlag(Qt::ControlModifier) ||
                            (selected.size() > 1 && selected.contains(hit.box->step->id));
    if (hit.part == Hit::Part::Line && (wholeBoxes || !canLink(*hit.line)))
        return newMoveTool(m_state, hit, m_pointer);
    return newLinkTool(m_state, hit, m_editor);
}

void Gestures::move(QPointF position, Qt::KeyboardModifiers keys)
{
    m_pointer = {m_state.viewport().toDiagram(position), position, keys};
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

void Gestures::scrollAtEdge()
{
    Viewport& viewport = m_state.viewport();
    const QRectF calm = viewport.transform()
                            .mapRect(viewport.visible())
                            .adjusted(scrollingEdge, scrollingEdge, -scrollingEdge, -scrollingEdge);
    const auto beyond = [](qreal value, qreal low, qreal high) {
        return std::clamp(value - std::max(low, std::min(value, high)), -fastestScroll, fastestScroll);
    };
    const QPointF at = m_pointer.inWidget;
    const QPointF distance(beyond(at.x(), calm.left(), calm.right()),
                           beyond(at.y(), calm.top(), calm.bottom()));
    if (distance.isNull() || !m_tool->scrollsAtEdge())
        return;
    viewport.scrollBy(distance);
    move(at, m_pointer.keys);
}

} // namespace clockmaker
