#include "editor/design/canvas/canvas.h"

#include "core/model/lookup.h"
#include "core/wording/wording.h"
#include "editor/design/canvas/canvas_commands.h"
#include "editor/design/canvas/canvas_painter.h"
#include "editor/design/canvas/flow_edits.h"
#include "editor/design/canvas/gestures.h"
#include "editor/design/canvas/inline_editor.h"
#include "editor/design/canvas/navigation.h"
#include "editor/design/canvas/overlays/empty_canvas_prompt.h"
#include "editor/design/canvas/overlays/minimap.h"
#include "editor/design/canvas/overlays/signposts.h"
#include "editor/design/canvas/overlays/zoom_bar.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keyboard_focus.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/plain_text.h"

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

/// The widgets and commands are declared after the CanvasState, so that they are destroyed before it.
struct Canvas::Parts {
    Parts(Document& document, Canvas& canvas)
        : state(document), editor(state, &canvas), commands(state, editor, canvas), minimap(state, &canvas),
          emptyPrompt(newInvitation([&canvas](StepKind kind) { canvas.addStep(kind); }))
    {}

    Hit hitUnder(QPointF position) const
    {
        return hitAt(state.diagram(), state.viewport().toDiagram(position), state.viewport().zoom());
    }
    StepId signpostUnder(QPointF position) const
    {
        const auto post = std::ranges::find_if(
            signposts, [position](const Signpost& each) { return each.area.contains(position); });
        return post == signposts.end() ? StepId() : post->step;
    }

    CanvasState state;
    CanvasPainter painter{state};
    Gestures gestures{state};
    InlineEditor editor;
    CanvasCommands commands;
    Minimap minimap;
    Card* emptyPrompt;
    Hit hover;
    QList<Signpost> signposts; ///< As last painted.
    bool spaceHeld = false;
};

Canvas::Canvas(Document& document, QWidget* parent) : QWidget(parent)
{
    m_parts = std::make_unique<Parts>(document, *this);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Chart of the flow"));
    addFocusRing(this);
    layOutOverlays();
    followTheme(this, [this, scale = currentTheme().scale](const Theme& theme) mutable {
        if (std::exchange(scale, theme.scale) != theme.scale)
            state().frameFlow();
    });
    for (const auto change : {&CanvasState::marksChanged, &CanvasState::diagramChanged})
        connect(&m_parts->state, change, this,
                [this] { setAccessibleDescription(spokenSelection(state().document())); });

    const auto repaint = qOverload<>(&QWidget::update);
    connect(&m_parts->state, &CanvasState::diagramChanged, this, [this] {
        const Flow& flow = state().diagram().flow();
        m_parts->emptyPrompt->setVisible(flow.steps.isEmpty() && flow.annotations.isEmpty());
        m_parts->hover = {};
        update();
    });
    connect(&m_parts->state, &CanvasState::marksChanged, this, repaint);
    connect(&m_parts->state.viewport(), &Viewport::changed, this, repaint);
    connect(&m_parts->gestures, &Gestures::changed, this, repaint);
    connect(&m_parts->gestures, &Gestures::stepMade, this,
            [this](StepId step) { m_parts->editor.open({TextField::Kind::Title, {step}}); });
    connect(&m_parts->commands, &CanvasCommands::playFromHere, this, &Canvas::playFromHere);
    connect(&m_parts->commands, &CanvasCommands::importRequested, this, &Canvas::importRequested);
    connect(&m_parts->commands, &CanvasCommands::minimapToggled, &m_parts->minimap, &Minimap::setWanted);
}

Canvas::~Canvas()
{
    // The document may have gone already, and hiding the parts must not reach it.
    m_parts.reset();
}

void Canvas::layOutOverlays()
{
    auto* zoom = new ZoomBar(state().viewport(), command("zoom-out"), command("life-size"),
                             command("zoom-in"), command("fit"), this);
    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetNoConstraint);
    grid->setContentsMargins(Theme::gutter, Theme::gutter, Theme::gutter, Theme::gutter);
    grid->addWidget(m_parts->emptyPrompt, 0, 0, Qt::AlignCenter);
    grid->addWidget(zoom, 0, 0, Qt::AlignLeft | Qt::AlignBottom);
    grid->addWidget(&m_parts->minimap, 0, 0, Qt::AlignRight | Qt::AlignBottom);
}

void Canvas::addStep(StepKind kind)
{
    m_parts->editor.commit();
    state().setAwake(true);
    const RowId row = state().selection().row;
    const std::optional<JumpSlot> slot = slotForNextStep(state());
    m_parts->commands.addStep(kind, slot && (!row || slot->row == row) ? slot : std::nullopt);
    state().setAwake(isVisible());
}

void Canvas::tidyUp()
{
    command("tidy")->trigger();
}

void Canvas::setReach(const ReachShading& reach)
{
    state().setReach(reach);
}

QAction* Canvas::command(const QString& name) const
{
    return m_parts->commands.action(name);
}

CanvasState& Canvas::state()
{
    return m_parts->state;
}

QSize Canvas::sizeHint() const
{
    return {780, 660};
}

bool Canvas::event(QEvent* event)
{
    switch (m_parts ? event->type() : QEvent::None) {
    case QEvent::Show:
    case QEvent::Hide: state().setAwake(event->type() == QEvent::Show); break;
    case QEvent::Resize: state().resize(size()); break;
    case QEvent::Leave:
        m_parts->hover = {};
        update();
        break;
    case QEvent::FocusOut:
        m_parts->spaceHeld = false;
        m_parts->gestures.cancel();
        break;
    case QEvent::ShortcutOverride:
        // During a gesture every key goes to the tool.
        if (m_parts->gestures.tool()) {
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
            state().viewport().zoomAbout(pinch->position(), state().viewport().zoom() * (1 + pinch->value()));
        break;
    default: break;
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const bool dragging = m_parts->gestures.isDragging();
    m_parts->painter.paint(painter, rect(), dragging ? Hit() : m_parts->hover);
    if (dragging)
        m_parts->gestures.tool()->paint(painter);
    painter.resetTransform();
    m_parts->signposts = signpostsOn(state());
    paintSignposts(painter, m_parts->signposts);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    m_parts->editor.commit();
    const bool left = event->button() == Qt::LeftButton;
    if (m_parts->gestures.tool())
        m_parts->gestures.cancel();
    else if (const StepId beyond = m_parts->signpostUnder(event->position()); beyond && left)
        state().document().reveal({state().flow(), beyond});
    else if (left || event->button() == Qt::MiddleButton)
        m_parts->gestures.press(event->position(), event->modifiers(), !left || m_parts->spaceHeld);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_parts->gestures.tool())
        m_parts->gestures.move(event->position(), event->modifiers());
    else
        hoverAt(event->position());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    m_parts->gestures.release(event->position(), event->modifiers());
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_parts->gestures.cancel();
    const QPointF point = state().viewport().toDiagram(event->position());
    const Hit hit = m_parts->hitUnder(event->position());
    if (const std::optional<TextField> field = fieldAt(hit, point))
        m_parts->editor.open(*field);
    else if (hit.part == Hit::Part::Nothing && state().selectionArea().isNull())
        m_parts->commands.addStep(defaultStepKind, std::nullopt, state().snapped(point));
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    Viewport& viewport = state().viewport();
    const QPointF distance =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * 0.6 : QPointF(event->pixelDelta());
    if (event->modifiers().testFlag(Qt::ControlModifier))
        viewport.zoomAbout(event->position(), viewport.zoom() * std::pow(1.0015, event->angleDelta().y()));
    else
        viewport.scrollBy(event->modifiers().testFlag(Qt::ShiftModifier) && distance.x() == 0
                              ? -distance.transposed()
                              : -distance);
    if (m_parts->gestures.tool())
        m_parts->gestures.move(event->position(), event->modifiers());
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const QPoint direction = directionOfKey(event->key());
    if (Tool* tool = m_parts->gestures.tool()) {
        if (event->key() == Qt::Key_Escape)
            m_parts->gestures.cancel();
        else
            tool->pressKey(event->key());
        update();
    } else if (event->key() == Qt::Key_Escape) {
        state().select(state().marks().row ? state().selection().steps : QList<StepId>());
    } else if (event->key() == Qt::Key_Space) {
        m_parts->spaceHeld = true;
    } else if (direction.isNull()) {
        QWidget::keyPressEvent(event);
    } else if (!event->modifiers().testFlag(Qt::ShiftModifier)) {
        moveSelection(state(), direction);
    } else if (!state().selectionArea().isNull()) {
        moveOn(state(), movableItemsOn(state()), direction * state().diagram().options().spacing.grid,
               "nudge");
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_parts->spaceHeld = false;
    QWidget::keyReleaseEvent(event);
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    const Hit hit = m_parts->hitUnder(event->pos());
    const DiagramBox* box = hit.box;
    const DiagramMarks& marks = state().marks();
    const bool inHand = box ? marks.steps.size() > 1 && marks.steps.contains(box->content.step)
                            : marks.annotations.contains(hit.annotation);
    if (event->reason() == QContextMenuEvent::Mouse && !inHand) {
        const BoxLine* line = hit.line;
        if (line && (hit.part == Hit::Part::Arrow || hit.part == Hit::Part::Chip ||
                     line->role == BoxLine::Role::More || line->role == BoxLine::Role::Shared))
            state().selectJump(line->slot);
        else
            state().select({box ? box->content.step : StepId()}, line ? line->row : RowId(),
                           {hit.annotation});
    }
    m_parts->commands.contextMenu(state().viewport().toDiagram(event->pos()))->popup(event->globalPos());
}

void Canvas::hoverAt(QPointF position)
{
    const Hit hit = m_parts->hitUnder(position);
    setCursor(m_parts->signpostUnder(position) ? Qt::PointingHandCursor : cursorOver(hit.part));
    if (hit != std::exchange(m_parts->hover, hit))
        update();
}

QString Canvas::toolTipAt(QPointF position) const
{
    const CanvasState& shown = m_parts->state;
    const Flow& flow = shown.diagram().flow();
    // A problem's badge stands just above its box.
    Hit hit = m_parts->hitUnder(position);
    if (!hit.box)
        hit = m_parts->hitUnder(position + QPointF(0, Theme::gutter * shown.viewport().zoom()));
    if (!hit.box)
        return {};
    const BoxLine* line = hit.line;
    if (line && line->link && (hit.part == Hit::Part::Chip || hit.part == Hit::Part::Arrow)) {
        const Step* target = findById(flow.steps, line->link->to.step);
        return target ? line->link->label + u' ' + target->title
                      : tr("This jump leads to a step that is not there.");
    }
    if (hit.part == Hit::Part::Port)
        return tr("Drag to a step, or to empty ground for a new one. Hold Shift to add another jump.");

    const Step& step = *hit.box->step;
    const Row* row =
        line && line->role != BoxLine::Role::Paragraph ? findById(step.rows, line->row) : nullptr;
    QStringList parts{Wording(shown.document().design(), &flow).text(row ? row->text : step.text),
                      row ? row->note : step.note};
    for (const Problem& problem : shown.document().problems()) {
        if (problem.place.step == step.id && (!row || problem.place.row == row->id))
            parts << problem.message;
    }
    parts.removeAll(QString());
    return parts.join("\n\n");
}

} // namespace clockmaker
