#include "editor/design/canvas/canvas.h"

#include "core/model/lookup.h"
#include "core/wording/wording.h"
#include "editor/design/canvas/flow_edits.h"
#include "editor/design/canvas/navigation.h"
#include "editor/design/canvas/overlays/empty_canvas_prompt.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keyboard_focus.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/plain_text.h"
#include "editor/kit/widgets/zoom_bar.h"

#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QToolTip>
#include <QWheelEvent>

namespace clockmaker {
namespace {

Qt::CursorShape cursorOver(Hit::Part part)
{
    switch (part) {
    case Hit::Part::Header:
    case Hit::Part::Band:
    case Hit::Part::Annotation: return Qt::OpenHandCursor;
    case Hit::Part::Chip:
    case Hit::Part::Arrow: return Qt::PointingHandCursor;
    case Hit::Part::Port: return Qt::CrossCursor;
    case Hit::Part::AnnotationCorner: return Qt::SizeFDiagCursor;
    case Hit::Part::Line:
    case Hit::Part::Nothing: break;
    }
    return Qt::ArrowCursor;
}

/// What a screen reader says of the canvas.
QString spokenSelection(const Document& document)
{
    const Selection& selection = document.selection();
    const Step* step = document.flow() ? findById(document.flow()->steps, selection.step()) : nullptr;
    if (!step)
        return Canvas::tr(
            "The arrow keys go from step to step. The Outline view has the same flow as a list.");
    const Row* row = findById(step->rows, selection.row);
    const QString words = row ? (row->label.isEmpty() ? row->text.text : row->label) : step->title;
    return Canvas::tr("%1: %2").arg(
        describePlace(document.design(), {selection.flow, step->id, selection.row}), words);
}

} // namespace

Canvas::Canvas(Document& document, QWidget* parent) : QWidget(parent), m_state(document)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Chart of the flow"));
    addMaking();
    addLinking();
    addEditing();
    addArranging();
    addViewing();
    enableCommands();
    addFocusRing(this);
    addOverlays();
    followTheme(this, [this, scale = currentTheme().scale](const Theme& theme) mutable {
        if (std::exchange(scale, theme.scale) != theme.scale)
            m_state.frameFlow();
    });

    connect(&m_state, &CanvasState::diagramChanged, this, [this] { m_hover = {}; });
    for (const auto change : {&CanvasState::marksChanged, &CanvasState::diagramChanged}) {
        connect(&m_state, change, this, [this] {
            enableCommands();
            setAccessibleDescription(spokenSelection(m_state.document()));
            update();
        });
    }
    connect(&m_state.viewport(), &Viewport::changed, this, qOverload<>(&QWidget::update));
    connect(&m_gestures, &Gestures::changed, this, qOverload<>(&QWidget::update));
}

void Canvas::addOverlays()
{
    Card* prompt = newEmptyCanvasPrompt([this](StepKind kind) { addStep(kind); });
    connect(&m_state, &CanvasState::diagramChanged, prompt, [prompt, &flow = m_state.diagram().flow()] {
        prompt->setVisible(flow.steps.isEmpty() && flow.annotations.isEmpty());
    });
    auto* zoom = new ZoomBar(m_state.viewport(), command("zoom-out"), command("life-size"),
                             command("zoom-in"), command("fit"), this);
    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetNoConstraint);
    grid->setContentsMargins(padding(Theme::gutter));
    grid->addWidget(prompt, 0, 0, Qt::AlignCenter);
    grid->addWidget(zoom, 0, 0, Qt::AlignLeft | Qt::AlignBottom);
    grid->addWidget(&m_minimap, 0, 0, Qt::AlignRight | Qt::AlignBottom);
    grid->addWidget(newBackButton(), 0, 0, Qt::AlignLeft | Qt::AlignTop);
}

QWidget* Canvas::newBackButton()
{
    Button* back =
        newButton({}, command("step-back"), &QAction::trigger, Button::Look::Outline, "arrow-left");
    back->setAttribute(Qt::WA_NoMousePropagation);
    back->setCursor(Qt::ArrowCursor);
    back->setFocusPolicy(Qt::NoFocus);
    back->hide();
    connect(&m_calls, &CallHistory::changed, back, [this, back] {
        const Place caller = m_calls.caller();
        if (caller.flow) {
            //: %1 is a place: "Battle, step 3".
            back->setText(
                tr("Back to %1").arg(describePlace(m_state.document().design(), {caller.flow, caller.step})));
        }
        back->setVisible(static_cast<bool>(caller.flow));
        enableCommands();
    });
    return back;
}

void Canvas::addStep(StepKind kind)
{
    run([this, kind](CanvasState& state) {
        const RowId row = state.selection().row;
        const std::optional<JumpSlot> slot = slotForNextStep(state);
        m_editor.openNewStep(kind, slot && (!row || !slot->row || slot->row == row) ? slot : std::nullopt);
    });
}

QAction* Canvas::command(const QString& name) const
{
    return findChild<QAction*>(name, Qt::FindDirectChildrenOnly);
}

bool Canvas::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Show:
    case QEvent::Hide: m_state.setAwake(event->type() == QEvent::Show); break;
    case QEvent::Resize: m_state.resize(size()); break;
    case QEvent::Leave:
        m_hover = {};
        update();
        break;
    case QEvent::FocusOut:
        m_spaceHeld = false;
        m_gestures.cancel();
        break;
    case QEvent::ShortcutOverride:
        // During a gesture every key goes to the tool.
        if (m_gestures.tool()) {
            event->accept();
            return true;
        }
        break;
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
        return true;
    }
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture)
            m_state.viewport().zoomAbout(pinch->position(), m_state.viewport().zoom() * (1 + pinch->value()));
        break;
    default: break;
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const bool dragging = m_gestures.isDragging();
    m_painter.paint(painter, rect(), dragging ? Hit() : m_hover);
    if (dragging)
        m_gestures.tool()->paint(painter);
    painter.resetTransform();
    m_signposts = signpostsOn(m_state);
    paintSignposts(painter, m_signposts);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    m_editor.commit();
    const bool left = event->button() == Qt::LeftButton;
    if (m_gestures.tool())
        m_gestures.cancel();
    else if (const StepId beyond = signpostAt(event->position()); beyond && left)
        m_state.document().reveal({m_state.flow(), beyond});
    else if (left || event->button() == Qt::MiddleButton)
        m_gestures.press(event->position(), event->modifiers(), !left || m_spaceHeld);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_gestures.tool()) {
        m_gestures.move(event->position(), event->modifiers());
        return;
    }
    const Hit hit = hitAt(m_state, event->position());
    setCursor(signpostAt(event->position()) ? Qt::PointingHandCursor : cursorOver(hit.part));
    if (hit != std::exchange(m_hover, hit))
        update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    m_gestures.release(event->position(), event->modifiers());
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_gestures.cancel();
    const QPointF point = m_state.viewport().toDiagram(event->position());
    const Hit hit = hitAt(m_state, event->position());
    if (const Name flow = flowNamedAt(hit, point); !flow.isEmpty())
        m_calls.stepInto(flow);
    else if (const std::optional<TextField> field = fieldAt(hit, point))
        m_editor.open(*field);
    else if (hit.part == Hit::Part::Nothing && m_state.selectionArea().isNull())
        m_editor.openNewStep(defaultStepKind, std::nullopt, m_state.snapped(point));
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    Viewport& viewport = m_state.viewport();
    const QPointF distance =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * 0.6 : QPointF(event->pixelDelta());
    if (event->modifiers().testFlag(Qt::ControlModifier))
        viewport.zoomAbout(event->position(), viewport.zoom() * std::pow(1.0015, event->angleDelta().y()));
    else
        viewport.scrollBy(event->modifiers().testFlag(Qt::ShiftModifier) && distance.x() == 0
                              ? -distance.transposed()
                              : -distance);
    if (m_gestures.tool())
        m_gestures.move(event->position(), event->modifiers());
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const QPoint direction = directionOfKey(event->key());
    if (Tool* tool = m_gestures.tool()) {
        if (event->key() == Qt::Key_Escape)
            m_gestures.cancel();
        else
            tool->pressKey(event->key());
        update();
    } else if (event->key() == Qt::Key_Escape) {
        m_state.select(m_state.marks().row ? m_state.selection().steps : QList<StepId>());
    } else if (event->key() == Qt::Key_Space) {
        m_spaceHeld = true;
    } else if (direction.isNull()) {
        QWidget::keyPressEvent(event);
    } else if (!event->modifiers().testFlag(Qt::ShiftModifier)) {
        moveSelection(m_state, direction);
    } else if (!m_state.selectionArea().isNull()) {
        moveOn(m_state, movableItemsOn(m_state), direction * m_state.diagram().options().spacing.grid,
               "nudge");
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_spaceHeld = false;
    QWidget::keyReleaseEvent(event);
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    const Hit hit = hitAt(m_state, event->pos());
    const StepId step = hit.box ? hit.box->step->id : StepId();
    const DiagramMarks& marks = m_state.marks();
    const bool inHand = step ? marks.steps.size() > 1 && marks.steps.contains(step)
                             : marks.annotations.contains(hit.annotation);
    if (event->reason() == QContextMenuEvent::Mouse && !inHand) {
        const BoxLine* line = hit.line;
        if (line && (hit.part == Hit::Part::Arrow || hit.part == Hit::Part::Chip || standsApart(*line)))
            m_state.selectJump(line->slot);
        else
            m_state.select({step}, line ? line->row : RowId(), {hit.annotation});
    }
    m_menuPoint = m_state.viewport().toDiagram(event->pos());
    newContextMenu()->popup(event->globalPos());
}

StepId Canvas::signpostAt(QPointF position) const
{
    const auto post = std::ranges::find_if(
        m_signposts, [position](const Signpost& each) { return each.area.contains(position); });
    return post == m_signposts.end() ? StepId() : post->step;
}

QString Canvas::toolTipAt(QPointF position) const
{
    const Flow& flow = m_state.diagram().flow();
    // A problem's badge stands just above its box.
    Hit hit = hitAt(m_state, position);
    if (!hit.box)
        hit = hitAt(m_state, position + QPointF(0, Theme::gutter * m_state.viewport().zoom()));
    if (!hit.box)
        return {};
    const BoxLine* line = hit.line;
    if (line && line->link && (hit.part == Hit::Part::Chip || hit.part == Hit::Part::Arrow)) {
        if (line->link->strays)
            return tr("A jump cannot lead out of a loop. End the trail here instead, and the loop goes on.");
        const Step* target = findById(flow.steps, line->link->to.step);
        return target ? line->link->label + u' ' + target->title
                      : tr("This jump leads to a step that is not there.");
    }
    if (hit.part == Hit::Part::Port)
        return tr("Drag to a step, to empty ground for a new one, or to a flow in the list to run it. Hold "
                  "Shift to add another jump.");
    if (!flowNamedAt(hit, m_state.viewport().toDiagram(position)).isEmpty())
        return tr("Double-click to step into this flow.");

    const Step& step = *hit.box->step;
    const Row* row =
        line && line->role != BoxLine::Role::Paragraph ? findById(step.rows, line->row) : nullptr;
    QStringList parts{Wording(m_state.document().design(), &flow).text(row ? row->text : step.text),
                      row ? row->note : step.note};
    for (const Problem& problem : m_state.document().problems()) {
        if (problem.place.step == step.id && (!row || problem.place.row == row->id))
            parts << problem.message;
    }
    parts.removeAll(QString());
    return parts.join("\n\n");
}

} // namespace clockmaker
