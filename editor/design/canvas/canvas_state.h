#pragma once

#include "core/edits/placing.h"
#include "core/render/diagram/diagram.h"
#include "core/render/diagram/diagram_marks.h"
#include "editor/document/document.h"
#include "editor/kit/widgets/viewport.h"

#include <QTimer>

namespace clockmaker {

/// The displayed flow as a diagram that is kept in sync with the document, with its marks and viewport. It is
/// shared by the canvas's tools, commands and overlays.
class CanvasState : public QObject {
    Q_OBJECT

public:
    explicit CanvasState(Document& document);

    Document& document() const { return m_document; }
    const Selection& selection() const { return m_document.selection(); }
    FlowId flow() const { return m_diagram.flow().id; }
    /// Tools may move things in it, if they then edit the document or call refresh().
    Diagram& diagram() { return m_diagram; }
    const Diagram& diagram() const { return m_diagram; }
    Viewport& viewport() { return m_viewport; }
    const Viewport& viewport() const { return m_viewport; }
    const DiagramMarks& marks() const { return m_marks; }

    void refresh();
    /// While not awake (hidden), it does not update its diagram.
    void setAwake(bool awake);
    void resize(QSize size);
    /// Zooms to the whole flow if that is readable, and otherwise shows its start.
    void frameFlow();
    void scrollIntoView(StepId step, RowId row = {});

    void select(const QList<StepId>& steps, RowId row = {}, const QList<ItemId>& annotations = {});
    /// Selects a jump with its row. It lasts until the selection or the design changes.
    void selectJump(const JumpSlot& slot);
    /// Null unless exactly one step is selected.
    const DiagramBox* selectedBox() const { return m_diagram.boxOf(selection().step()); }
    /// The selected jump, or else the first line of the selected row, or of a step with one row. May be null.
    const BoxLine* currentLine() const;
    void setReach(const ReachShading& reach);

    /// While no step has a position, the flow lays itself out after every edit.
    bool isAutomatic() const;
    StepAreas selectedAreas() const;
    StepAreas allAreas() const;
    QRect selectionArea() const;
    /// Stores the displayed position of each step that has none, so that moving one moves no other.
    void pin(Flow& flow) const;

    /// How much of the bottom right corner is hidden, in pixels. Steps are scrolled clear of it.
    void setCoveredCorner(QSize size) { m_coveredCorner = size; }

    /// Finds the flow, if any, that another panel lists at a point of the canvas's coordinates, and shows it
    /// there as the target of a drag. With no point it shows none.
    using FlowFinder = std::function<FlowId(std::optional<QPointF>)>;
    void setFlowFinder(FlowFinder finder) { m_flowFinder = std::move(finder); }
    FlowId aimAtFlow(std::optional<QPointF> position) const
    {
        return m_flowFinder ? m_flowFinder(position) : FlowId();
    }

    bool snaps() const { return m_snaps; }
    void setSnaps(bool snaps) { m_snaps = snaps; }
    QPoint snapped(QPointF point) const;

signals:
    /// Indexes into the diagram are no longer valid.
    void diagramChanged();
    void marksChanged();

private:
    void followSelection();
    void markProblems();
    void scrollClearOfCorner(const QRectF& area);

    Document& m_document;
    Diagram m_diagram;
    Viewport m_viewport;
    DiagramMarks m_marks;
    QTimer m_settling;
    QHash<FlowId, std::pair<QPointF, qreal>> m_views; ///< The centre and zoom of flows shown before.
    FlowFinder m_flowFinder;
    QSize m_coveredCorner;
    bool m_awake = false;
    bool m_framed = true; ///< The view is still the one that frameFlow() chose.
    bool m_snaps = true;
};

} // namespace clockmaker
