#include "editor/print/box_drag.h"

#include "editor/print/page_preview.h"

#include <QApplication>

namespace clockmaker::print {
namespace {

constexpr qreal snapPixels = 6;

} // namespace

BoxDrag::BoxDrag(const PagePreview& preview, const ShownBox& box, Qt::Edges edges, QPointF pointer)
    : m_box(box), m_edges(edges), m_grabbed(preview.transformOf(box.page).inverted().map(pointer)),
      m_target{box.page, box.area}
{}

void BoxDrag::moveTo(const PagePreview& preview, const ChartHandles& handles, QPointF pointer, bool snaps)
{
    const QPointF travelled = pointer - preview.transformOf(m_box.page).map(m_grabbed);
    m_hasBegun = m_hasBegun || travelled.manhattanLength() >= QApplication::startDragDistance();
    if (!m_hasBegun)
        return;
    const int page = std::clamp(m_edges ? m_box.page : preview.pageUnder(pointer), handles.firstPage(),
                                handles.lastPage());
    const QTransform toView = preview.transformOf(page);
    const QPointF shift = toView.inverted().map(pointer) - m_grabbed;

    BoxSnapping snapping{.body = preview.booklet()->body, .reach = snaps ? snapPixels / toView.m11() : 0};
    for (const ShownBox& other : handles.boxes()) {
        const bool goesAlong = m_box.isFrame && other.page == m_box.page && m_box.area.contains(other.area);
        if (other.page == page && other.key != m_box.key && !goesAlong)
            snapping.others << other.area;
    }
    const SnappedArea snapped =
        m_edges ? snapping.resized(m_box.area, m_edges, shift) : snapping.moved(m_box.area.translated(shift));
    m_target = {page, snapped.area};
    m_guides = snapped.guides;
}

} // namespace clockmaker::print
