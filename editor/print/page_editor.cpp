#include "editor/print/page_editor.h"

#include "core/edits/page_edits.h"
#include "core/render/print/chart/edits/box_moving.h"
#include "core/render/theme/painting.h"
#include "core/wording/styled_text.h"
#include "editor/document/document.h"
#include "editor/print/box_grips.h"
#include "editor/print/box_placing.h"
#include "editor/print/page_typing.h"

#include <QPainter>

namespace clockmaker::print {

PageEditor::PageEditor(Document& document, QWidget* parent)
    : PagePreview(parent), m_document(document), m_typing(new PageTyping(document, *this, m_handles))
{
    m_edgeScrolling.setInterval(30);
    connect(&m_edgeScrolling, &QTimer::timeout, this, &PageEditor::scrollTowardsPointer);
    connect(m_typing, &PageTyping::opened, this, &PageEditor::select);
    connect(m_typing, &PageTyping::closed, this, &PageEditor::showState);
    connect(m_typing, &PageTyping::itemAdded, this, &PageEditor::selectWhenComposed);
}

void PageEditor::showPages(std::shared_ptr<const Booklet> pages)
{
    m_stale = staleWordsIn(m_document.design());
    adopt(std::move(pages));
    m_typing->followPages();
    if (m_drag && !m_handles.box(m_drag->key()))
        endDrag();
    if (isDragging())
        followPointer();
    const std::optional<ShownBox> box = selectedBox();
    if (std::exchange(m_revealsSelection, false) && box)
        reveal(*box);
    showState();
}

void PageEditor::adopt(std::shared_ptr<const Booklet> pages)
{
    m_pages = std::move(pages);
    m_handles = ChartHandles(*m_pages);
    setBooklet(m_pages);
}

QString PageEditor::hint() const
{
    if (!isEditable())
        return {};
    if (m_typing->isOpen())
        return m_typing->hint();
    if (isDragging())
        return tr("Hold Ctrl to stop it lining up with other boxes. Esc cancels.");
    if (m_clickedWords ? isStale(*m_clickedWords)
                       : std::ranges::any_of(m_handles.words(),
                                             [this](const ShownWords& words) { return isStale(words); }))
        return tr("The rule behind the shaded words has changed. Retype or right-click them.");
    if (selectedBox())
        return tr("Drag the box or its handles. Enter types in it. Right-click for more.");
    return tr("Double-click any words to type over them, or drag a box.");
}

std::optional<ShownBox> PageEditor::selectedBox() const
{
    return m_selected ? m_handles.box(*m_selected) : std::nullopt;
}

void PageEditor::select(const std::optional<BoxKey>& key)
{
    m_selected = key;
    ++m_selections;
    m_revealsSelection = false;
    m_clickedWords.reset();
    m_clickedRoom.reset();
    showState();
}

void PageEditor::selectWhenComposed(const BoxKey& key)
{
    select(key);
    m_revealsSelection = true;
}

void PageEditor::reveal(const ShownBox& box)
{
    if (!QRectF(viewport()->rect()).contains(inView(box)))
        scrollIntoView(inView(box));
}

void PageEditor::showState()
{
    QString description = hint();
    if (const std::optional<ShownBox> box = selectedBox()) {
        const QList<ShownWords> words = m_handles.wordsOf(box->key);
        const QString name = words.isEmpty() ? QString() : withoutStyle(fromBoldMarkup(words.first().text));
        description = name.isEmpty() ? tr("A box is selected.") : tr("“%1” is selected.").arg(name);
    }
    setAccessibleDescription(description);
    viewport()->update();
    emit stateChanged();
}

void PageEditor::moveBox(const ShownBox& box, const PageArea& to, const QString& mergeKey)
{
    if (m_handles.placeOf(to) == m_handles.placeOf(box))
        return;
    m_document.edit(
        to.area.size() != box.area.size() ? tr("Resize a box") : tr("Move a box"),
        [&](Design& design) { dropBox(design, m_handles, box, to, m_pages->body); }, mergeKey);
    if (m_handles.hasPage(to.page))
        adopt(std::make_shared<const Booklet>(withBoxMoved(*m_pages, box, to)));
}

void PageEditor::paintEvent(QPaintEvent* event)
{
    PagePreview::paintEvent(event);
    if (!isEditable())
        return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme paper = Theme::light();
    paintStaleMarks(painter);
    m_typing->paint(painter);
    if (m_typing->isOpen())
        return;
    if (m_drag && m_drag->hasBegun()) {
        painter.setPen(QPen(paper.trouble.ink, 1, Qt::DashLine));
        for (const QLineF& guide : m_drag->guides())
            painter.drawLine(transformOf(m_drag->target().page).map(guide));
        paintSelectedBox(painter, inView(m_drag->target()));
        return;
    }
    if (m_pointer)
        paintHover(painter, *m_pointer);
    if (const std::optional<ShownBox> box = selectedBox())
        paintSelectedBox(painter, inView(*box));
    if (m_clickedRoom) {
        const QPointF at = inView(*m_clickedRoom).topLeft();
        painter.setPen(QPen(paper.accent.ink, 1.5));
        painter.drawLine(at - QPointF(5, 0), at + QPointF(5, 0));
        painter.drawLine(at - QPointF(0, 5), at + QPointF(0, 5));
    }
}

void PageEditor::paintStaleMarks(QPainter& painter) const
{
    const QColor edge = Theme::light().caution.ink;
    QColor shade = edge;
    shade.setAlpha(50);
    for (const ShownWords& words : m_handles.words()) {
        if (!isStale(words))
            continue;
        // White round the edge shows on a dark heading.
        const QRectF area = inView(words).adjusted(-3, -2, 3, 2);
        paintBox(painter, area.adjusted(-1, -1, 1, 1), 3, {}, Qt::white, 3.5);
        paintBox(painter, area, 2, shade, edge, 1.5);
    }
}

void PageEditor::paintHover(QPainter& painter, QPointF pointer) const
{
    const QColor ink = Theme::light().accent.ink;
    if (const std::optional<ShownBox> box = boxUnder(pointer); box && box->key != m_selected)
        paintBox(painter, inView(*box).adjusted(-3, -3, 3, 3), 0, {}, blend(ink, Qt::white, 0.4));
    if (const std::optional<ShownWords> words = wordsUnder(pointer)) {
        // White under the dashes shows on a dark heading.
        const QRectF area = inView(*words).adjusted(-2, -1, 2, 1);
        paintBox(painter, area, 2, {}, Qt::white);
        paintBox(painter, area, 2, {}, ink, 1, Qt::DashLine);
    }
}

} // namespace clockmaker::print
