#include "editor/design/canvas/canvas_state.h"

#include "core/model/lookup.h"
#include "editor/kit/widgets/current_theme.h"

#include <QGuiApplication>

namespace clockmaker {
namespace {

constexpr int settlingDelay = 600;
constexpr qreal readableZoom = 0.75;

} // namespace

CanvasState::CanvasState(Document& document) : m_document(document)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingDelay);
    m_settling.callOnTimeout(this, [this] {
        // A gesture in progress may have moved boxes that the document has not.
        if (QGuiApplication::mouseButtons() != Qt::NoButton) {
            m_settling.start();
            return;
        }
        m_diagram.settle();
        emit diagramChanged();
    });
    connect(&m_viewport, &Viewport::changed, this, [this] { m_framed = false; });
    connect(&document, &Document::changed, this, [this] {
        m_marks.jump.reset();
        if (m_awake)
            refresh();
    });
    connect(&document, &Document::selectionChanged, this, &CanvasState::followSelection);
    connect(&document, &Document::problemsChanged, this, &CanvasState::markProblems);
    connect(&document, &Document::revealed, this, [this](const Place& place) {
        if (!place.flow)
            return;
        refresh();
        if (const Annotation* annotation = findById(m_diagram.flow().annotations, place.item))
            m_viewport.scrollIntoView(annotation->area);
        scrollIntoView(place.step, place.row);
    });
    followSelection();
}

void CanvasState::refresh()
{
    const FlowId before = flow();
    const FlowId wanted = selection().flow;
    const bool wasEmpty = m_diagram.boxes().empty();
    if (before && before != wanted && !m_framed)
        m_views.insert(before, {m_viewport.visible().center(), m_viewport.zoom()});

    // When the flow lays itself out again, the current step stays where it is on the screen.
    const StepId anchor = selectedBox() ? selection().step() : m_diagram.flow().start;
    const auto placeOfAnchor = [&] {
        const DiagramBox* box = isAutomatic() ? m_diagram.boxOf(anchor) : nullptr;
        return box ? std::optional(QPointF(box->area.center().x(), box->area.top())) : std::nullopt;
    };
    const std::optional<QPointF> anchorBefore = placeOfAnchor();
    m_diagram.show(m_document.design(), wanted);

    if (before != wanted && m_views.contains(wanted))
        m_viewport.lookAt(m_views[wanted].first, m_views[wanted].second);
    else if (before != wanted || (wasEmpty && isAutomatic()))
        frameFlow();
    else if (const std::optional<QPointF> after = placeOfAnchor(); after && anchorBefore)
        m_viewport.scrollBy((*after - *anchorBefore) * m_viewport.zoom());
    if (before != wanted)
        markProblems();
    if (!m_diagram.isSettled())
        m_settling.start();
    emit diagramChanged();
}

void CanvasState::setAwake(bool awake)
{
    if (!std::exchange(m_awake, awake) && awake)
        refresh();
}

void CanvasState::resize(QSize size)
{
    const bool framed = m_framed;
    m_viewport.setSize(size);
    if (framed)
        frameFlow();
}

void CanvasState::frameFlow()
{
    const QRectF all = m_diagram.bounds();
    const qreal fitting = m_viewport.zoomToFit(all);
    const bool fits = fitting >= readableZoom * currentTheme().scale;
    const DiagramBox* start = m_diagram.boxOf(m_diagram.flow().start);
    const QRectF shown = fits || !start ? all : start->area;
    m_viewport.lookAt(shown.center(), fits ? fitting : currentTheme().scale);
    m_viewport.scrollBy(
        {0, ((shown.top() - m_viewport.visible().top()) * m_viewport.zoom()) - (1.5 * Theme::gutter)});
    m_framed = true;
}

void CanvasState::scrollIntoView(StepId step, RowId row)
{
    const DiagramBox* box = m_diagram.boxOf(step);
    if (!box)
        return;
    const bool tooSmall = m_viewport.zoom() < readableZoom / 1.5;
    if (tooSmall || !m_viewport.visible().intersects(box->area.adjusted(-200, -200, 200, 200)))
        m_viewport.lookAt(box->area.center(), tooSmall ? currentTheme().scale : m_viewport.zoom());
    m_viewport.scrollIntoView(box->area);
    scrollClearOfCorner(box->area);
    if (const BoxShape::Line* line = box->lineOf(row))
        m_viewport.scrollIntoView(line->area.translated(box->area.topLeft()));
}

void CanvasState::scrollClearOfCorner(const QRectF& area)
{
    const QRectF view = m_viewport.transform().mapRect(m_viewport.visible());
    const QRectF shown = m_viewport.transform().mapRect(area);
    const qreal across = shown.right() - view.right() + m_coveredCorner.width();
    const qreal down = shown.bottom() - view.bottom() + m_coveredCorner.height();
    if (m_coveredCorner.isEmpty() || across <= 0 || down <= 0)
        return;
    const bool roomAbove = down <= shown.top() - view.top();
    if (across <= shown.left() - view.left() && (across < down || !roomAbove))
        m_viewport.scrollBy({across, 0});
    else if (roomAbove)
        m_viewport.scrollBy({0, down});
}

void CanvasState::select(const QList<StepId>& steps, RowId row, const QList<ItemId>& annotations)
{
    m_marks.jump.reset();
    m_document.select({.flow = selection().flow, .steps = steps, .row = row, .annotations = annotations});
    emit marksChanged();
}

void CanvasState::selectJump(const JumpSlot& slot)
{
    select({slot.step}, slot.row);
    m_marks.jump = slot;
    emit marksChanged();
}

const BoxLine* CanvasState::currentLine() const
{
    const DiagramBox* box = selectedBox();
    if (!box)
        return nullptr;
    const bool hasOneRow = kindInfo(box->content.kind).hasOneRow;
    const auto found = std::ranges::find_if(box->content.lines, [&](const BoxLine& line) {
        if (m_marks.jump)
            return line.slot == *m_marks.jump;
        return line.row && (line.row == selection().row || hasOneRow);
    });
    return found == box->content.lines.end() ? nullptr : &*found;
}

void CanvasState::setReach(const ReachShading& reach)
{
    m_marks.reach = reach;
    emit marksChanged();
}

bool CanvasState::isAutomatic() const
{
    return std::ranges::none_of(m_diagram.flow().steps,
                                [](const Step& step) { return step.position.has_value(); });
}

StepAreas CanvasState::selectedAreas() const
{
    StepAreas areas;
    for (const StepId step : selection().steps) {
        if (const DiagramBox* box = m_diagram.boxOf(step))
            areas.insert(step, box->area.toRect());
    }
    return areas;
}

StepAreas CanvasState::allAreas() const
{
    StepAreas areas;
    for (const DiagramBox& box : m_diagram.boxes())
        areas.insert(box.content.step, box.area.toRect());
    return areas;
}

QRect CanvasState::selectionArea() const
{
    QRect all;
    for (const QRect& area : selectedAreas())
        all |= area;
    for (const Annotation& annotation : m_diagram.flow().annotations) {
        if (m_marks.annotations.contains(annotation.id))
            all |= annotation.area;
    }
    return all;
}

void CanvasState::pin(Flow& flow) const
{
    for (Step& step : flow.steps) {
        if (const DiagramBox* box = step.position ? nullptr : m_diagram.boxOf(step.id))
            step.position = box->area.topLeft().toPoint();
    }
}

QPoint CanvasState::snapped(QPointF point) const
{
    const int grid = m_snaps ? m_diagram.options().spacing.grid : 1;
    return (point / grid).toPoint() * grid;
}

void CanvasState::followSelection()
{
    m_marks.steps = {selection().steps.cbegin(), selection().steps.cend()};
    m_marks.row = selection().row;
    m_marks.annotations = selection().annotations;
    m_marks.jump.reset();
    if (m_awake && selection().flow != flow())
        refresh();
    emit marksChanged();
}

void CanvasState::markProblems()
{
    QHash<StepId, QList<const Problem*>> byStep;
    m_marks.troubledRows.clear();
    for (const Problem& problem : m_document.problems()) {
        if (problem.place.flow != flow() || !problem.place.step ||
            problem.severity == Problem::Severity::Remark)
            continue;
        byStep[problem.place.step] << &problem;
        if (problem.place.row && problem.severity == Problem::Severity::Error)
            m_marks.troubledRows << problem.place.row;
    }
    m_marks.badges.clear();
    const QMap<Problem::Code, QString> names{{Problem::Code::Gap, tr("gap")},
                                             {Problem::Code::Overlap, tr("overlap")},
                                             {Problem::Code::DeadEnd, tr("dead end")},
                                             {Problem::Code::NoEnding, tr("no ending")},
                                             {Problem::Code::UnreachableStep, tr("not reached")}};
    for (const auto& [step, problems] : byStep.asKeyValueRange()) {
        const Problem::Code code = problems.first()->code;
        const bool allAlike = std::ranges::count(problems, code, &Problem::code) == problems.size();
        const QString count = tr("%n to fix", nullptr, static_cast<int>(problems.size()));
        const bool isError = std::ranges::count(problems, Problem::Severity::Error, &Problem::severity) > 0;
        m_marks.badges.insert(step, {allAlike ? names.value(code, count) : count, isError});
    }
    emit marksChanged();
}

} // namespace clockmaker
