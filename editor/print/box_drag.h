#pragma once

#include "core/render/print/chart/edits/box_snapping.h"
#include "core/render/print/chart/edits/chart_handles.h"

namespace clockmaker::print {

class PagePreview;

/// A box that is being moved or resized with the pointer. Points are in the preview's viewport.
class BoxDrag {
public:
    /// With no `edges`, the whole box is moved.
    BoxDrag(const PagePreview& preview, const ShownBox& box, Qt::Edges edges, QPointF pointer);

    void moveTo(const PagePreview& preview, const ChartHandles& handles, QPointF pointer, bool snaps);

    const BoxKey& key() const { return m_box.key; }
    Qt::Edges edges() const { return m_edges; }
    /// False until the pointer has gone far enough for this not to be a click.
    bool hasBegun() const { return m_hasBegun; }
    const PageArea& target() const { return m_target; }
    /// On the target's page.
    const QList<QLineF>& guides() const { return m_guides; }

private:
    ShownBox m_box;
    Qt::Edges m_edges;
    QPointF m_grabbed; ///< On the box's page.
    bool m_hasBegun = false;
    PageArea m_target;
    QList<QLineF> m_guides;
};

} // namespace clockmaker::print
