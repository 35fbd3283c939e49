#pragma once

#include "core/render/diagram/box_shape.h"
#include "core/render/diagram/layout/nesting.h"

#include <QHash>
#include <QSet>

namespace clockmaker {

class Loops;

struct DiagramOptions {
    bool ownPositions = true; ///< False lays out every step, whatever position it has.
    int width = 0;            ///< The most width for the automatic layout. Zero is no limit.
    DiagramSpacing spacing;
    /// The steps to show, such as those of one page; jumps to others are chips. Empty is all.
    QSet<StepId> only;
};

struct DiagramBox {
    const Step* step = nullptr; ///< In the diagram's own flow.
    BoxContent content;
    BoxShape shape;
    QRectF area;
    int rank = 0;            ///< In a body, it counts from the head of the loop.
    bool isMeasured = false; ///< The shape is that of the present content.

    /// The first line of a row. Returns null for no row, and for one that is not shown.
    const BoxShape::Line* lineOf(RowId row) const;
    /// `line` must be one of its own.
    const BoxShape::Line& shapeOf(const BoxLine& line) const
    {
        return shape.lines[&line - content.lines.data()];
    }
};

struct DiagramArrow {
    Connection connection;
    int line = 0; ///< The line of the box that it leaves.
    QPolygonF points;
    QRectF bounds;

    bool passesThrough(const QRectF& area) const;
};

/// A flow measured, placed and routed, ready to paint. Steps are ranked breadth-first from the start; a jump
/// to the next rank is an arrow, and any other a chip. Steps without positions are placed automatically. A
/// loop's body is kept together in a band. It keeps its own copy of the design, and may be used on any one
/// thread.
class Diagram {
public:
    explicit Diagram(DiagramOptions options = {});

    /// Measures again only the steps that differ from those last shown. After a small change to a large flow
    /// it also leaves distant boxes and arrows as they were, until settle().
    void show(const Design& design, FlowId flow);
    bool isSettled() const { return m_settled; }
    void settle();

    /// Temporary moves during a drag. They last until the next show().
    void moveBoxes(const QHash<StepId, QPoint>& corners);
    void moveAnnotation(ItemId annotation, const QRect& area);

    const Flow& flow() const { return m_flow; }
    const DiagramOptions& options() const { return m_options; }
    const std::vector<DiagramBox>& boxes() const { return m_boxes; }
    const std::vector<DiagramArrow>& arrows() const { return m_arrows; }
    const Nesting& nesting() const { return m_nesting; }
    /// Each before those that it holds.
    const std::vector<LoopBand>& bands() const { return m_bands; }
    /// Null unless the box heads a loop's body. `box` may be -1.
    const LoopBand* bandOf(int box) const;
    const BoxIndex& index() const { return m_index; }
    /// -1 when it is not shown.
    int indexOf(StepId step) const { return m_indexOf.value(step, -1); }
    const DiagramBox* boxOf(StepId step) const;
    /// The bounds of the boxes, arrows, bands, notes, groups and the start mark.
    QRectF bounds() const;
    /// Empty when the start is not shown.
    QRectF startMark() const;

    /// Where the automatic layout would put each box.
    std::vector<QPoint> tidyCorners() const;
    /// The arrow that a line's chip stands for. It must lead to a box.
    QPolygonF routeOfChip(const DiagramBox& box, const BoxLine& line) const;

private:
    /// Returns whether the same boxes are shown as before.
    bool describeSteps(const Design& design, const Flow& flow);
    /// Returns whether each box jumps to the same indices as before. With `sameTargets`, every box has the
    /// index, label and row letters that it had.
    bool resolveLinks(const StepDescriber& describer, bool sameTargets);
    /// Returns whether each box lies in the same loop as before.
    bool findLoops(const Loops& loops);
    void rankAndMeasure();
    /// Returns the other boxes, which stay where they were.
    std::vector<int> placeThoseWithPositions();
    void placeStragglers(const std::vector<int>& unplaced);
    Connection connectionOf(int from, int line) const;
    void route(bool everything);

    DiagramOptions m_options;
    BoxStyle m_style;
    Design m_vocabulary; ///< The parts of the design that the boxes' text depends on.
    Flow m_flow;
    std::vector<DiagramBox> m_boxes;
    QHash<StepId, int> m_indexOf;
    Successors m_jumps;
    Nesting m_nesting;
    BoxIndex m_index;
    std::vector<LoopBand> m_bands;
    std::vector<DiagramArrow> m_arrows;
    bool m_hasLoops = false; ///< The flow has, though they may not be shown.
    bool m_settled = true;
};

} // namespace clockmaker
