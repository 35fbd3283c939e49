#include "core/render/print/chart/edits/box_moving.h"
#include "editor/kit/widgets/keys.h"
#include "editor/print/box_grips.h"
#include "editor/print/page_editor.h"
#include "editor/print/page_typing.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace clockmaker::print {

std::optional<ShownBox> PageEditor::boxUnder(QPointF point) const
{
    const int page = pageUnder(point);
    return isEditable() ? m_handles.boxAt(page, transformOf(page).inverted().map(point)) : std::nullopt;
}

std::optional<ShownWords> PageEditor::wordsUnder(QPointF point) const
{
    const int page = pageUnder(point);
    return isEditable() ? m_handles.wordsAt(page, transformOf(page).inverted().map(point)) : std::nullopt;
}

Qt::Edges PageEditor::gripUnder(QPointF point) const
{
    const std::optional<ShownBox> box = selectedBox();
    return box ? gripAt(inView(*box), point) : Qt::Edges();
}

void PageEditor::selectAt(QPointF point)
{
    const std::optional<ShownBox> box = boxUnder(point);
    select(box ? std::optional(box->key) : std::nullopt);
    m_clickedWords = wordsUnder(point);
    const int page = pageUnder(point);
    if (m_handles.hasPage(page) && areaOf(page).contains(point) && !m_clickedWords && (!box || box->isFrame))
        m_clickedRoom = {page, {transformOf(page).inverted().map(point), QSizeF(0, 0)}};
}

bool PageEditor::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave && !m_drag) {
        m_pointer.reset();
        viewport()->update();
    }
    return PagePreview::viewportEvent(event);
}

void PageEditor::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const QPointF point = event->position();
    const Qt::Edges edges = gripUnder(point);
    m_isClick = !edges;
    if (!edges)
        selectAt(point);
    if (const std::optional<ShownBox> box = selectedBox())
        m_drag.emplace(*this, *box, edges, point);
}

void PageEditor::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    m_pointer = point;
    m_snaps = !event->modifiers().testFlag(Qt::ControlModifier);
    if (m_drag && !event->buttons().testFlag(Qt::LeftButton))
        endDrag();
    if (m_drag) {
        followPointer();
        return;
    }
    PagePreview::mouseMoveEvent(event);
    if (const Qt::Edges edges = gripUnder(point))
        viewport()->setCursor(cursorOfGrip(edges));
    else if (boxUnder(point) && !linkAt(point))
        viewport()->setCursor(Qt::SizeAllCursor);
    viewport()->update();
}

void PageEditor::followPointer()
{
    const std::optional<ShownBox> box = m_drag ? m_handles.box(m_drag->key()) : std::nullopt;
    if (!m_drag || !m_pointer || !box)
        return;
    m_drag->moveTo(*this, m_handles, *m_pointer, m_snaps);
    if (!m_drag->hasBegun())
        return;
    setBooklet(std::make_shared<const Booklet>(withBoxMoved(*m_pages, *box, m_drag->target())));
    if (!m_edgeScrolling.isActive()) {
        m_isClick = false;
        m_edgeScrolling.start();
        select(box->key);
    }
}

void PageEditor::scrollTowardsPointer()
{
    constexpr int edge = 20;
    constexpr int fastest = 60;
    if (!m_pointer)
        return;
    const int y = qRound(m_pointer->y());
    const int beyond = std::min(y - edge, 0) + std::max(y - (viewport()->height() - edge), 0);
    if (beyond == 0)
        return;
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::clamp(beyond, -fastest, fastest));
    followPointer();
}

void PageEditor::endDrag()
{
    if (isDragging())
        setBooklet(m_pages);
    m_drag.reset();
    m_edgeScrolling.stop();
    showState();
}

void PageEditor::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const std::optional<BoxDrag> drag = m_drag;
    endDrag();
    if (std::exchange(m_isClick, false))
        PagePreview::mouseReleaseEvent(event);
    if (!drag || !drag->hasBegun())
        return;
    if (const std::optional<ShownBox> box = m_handles.box(drag->key()))
        moveBox(*box, drag->target());
}

void PageEditor::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const std::optional<ShownBox> box = boxUnder(event->position());
    if (const std::optional<ShownWords> words = wordsUnder(event->position())) {
        m_isClick = false;
        endDrag();
        m_typing->open(*words);
    } else if (box && !box->isFrame && !linkAt(event->position())) {
        endDrag();
        typeInSelection(*box);
    }
}

void PageEditor::contextMenuEvent(QContextMenuEvent* event)
{
    if (!isEditable() || m_drag)
        return;
    QPoint point = viewport()->mapFromGlobal(event->globalPos());
    if (event->reason() == QContextMenuEvent::Mouse)
        selectAt(point);
    else if (const std::optional<ShownBox> box = selectedBox())
        point = inView(*box).center().toPoint();
    emit menuRequested(viewport()->mapToGlobal(point));
}

void PageEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool opens = isEnter(key) || key == Qt::Key_F2;
    const std::optional<ShownBox> box = selectedBox();
    if (m_drag) {
        if (key == Qt::Key_Escape)
            endDrag();
    } else if (key == Qt::Key_Escape) {
        select({});
    } else if (box && opens) {
        typeInSelection(*box);
    } else if (m_clickedWords && opens) {
        m_typing->open(*m_clickedWords);
    } else if (box && (key == Qt::Key_Delete || key == Qt::Key_Backspace)) {
        emit removalRequested();
    } else if (box && isPlainKey(*event) && !directionOfKey(key).isNull()) {
        nudge(*box, directionOfKey(key), event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (!m_handles.boxes().isEmpty() && (opens || key == Qt::Key_Space)) {
        const auto here = std::ranges::find(m_handles.boxes(), currentPage(), &ShownBox::page);
        const ShownBox first = here == m_handles.boxes().end() ? m_handles.boxes().first() : *here;
        select(first.key);
        reveal(first);
    } else {
        PagePreview::keyPressEvent(event);
    }
}

/// Tab goes from box to box while one is selected, and leaves the preview after the last.
bool PageEditor::focusNextPrevChild(bool next)
{
    const QList<ShownBox>& boxes = m_handles.boxes();
    if (const std::optional<ShownBox> box = selectedBox(); box && hasFocus()) {
        const qsizetype index =
            std::ranges::find(boxes, box->key, &ShownBox::key) - boxes.begin() + (next ? 1 : -1);
        if (index >= 0 && index < boxes.size()) {
            select(boxes[index].key);
            reveal(boxes[index]);
            return true;
        }
        select({});
    }
    return PagePreview::focusNextPrevChild(next);
}

void PageEditor::typeInSelection(const ShownBox& box)
{
    QList<ShownWords> words = m_handles.wordsOf(box.key);
    std::ranges::stable_partition(words, [](const ShownWords& some) { return !some.text.isEmpty(); });
    // The box may have moved since the click, so its words are looked up afresh.
    const auto clicked = m_clickedWords
                             ? std::ranges::find(words, m_clickedWords->address, &ShownWords::address)
                             : words.end();
    if (!words.isEmpty())
        m_typing->open(clicked == words.end() ? words.first() : *clicked);
}

void PageEditor::nudge(const ShownBox& box, QPoint direction, bool resizes)
{
    const QPointF shift = QPointF(direction) * m_handles.unitsOf(1);
    const BoxSnapping bounds{m_pages->body};
    const Qt::Edge edge = direction.x() != 0 ? Qt::RightEdge : Qt::BottomEdge;
    const SnappedArea to =
        resizes ? bounds.resized(box.area, edge, shift) : bounds.moved(box.area.translated(shift));
    moveBox(box, {box.page, to.area}, QString("nudge %1").arg(m_selections));
}

} // namespace clockmaker::print
