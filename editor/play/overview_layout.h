#pragma once

#include "core/model/design.h"
#include "core/render/diagram/layout/nesting.h"
#include "core/render/diagram/text_measurer.h"

#include <map>

namespace clockmaker {

/// Where the pills and arrows of a flow's miniature go. Pills are in the order of the flow's steps.
struct OverviewLayout {
    static constexpr int pillHeight = 20;
    static constexpr qreal smallestScale = 0.8; ///< A chart that would be smaller scrolls instead.

    qreal zoom = 1; ///< How much larger than life it is meant to be drawn.
    DiagramSpacing spacing{.grid = 1,
                           .margin = 6,
                           .lane = 2,
                           .channel = 14,
                           .track = 3,
                           .startMark = 0,
                           .bandInset = 10,
                           .busPerSource = true};
    BoxIndex boxes;
    std::vector<LoopBand> bands;
    std::vector<Connection> connections;
    std::vector<QPolygonF> arrows;
    /// For the jumps between two pills that have no arrow, as they come to be drawn.
    mutable std::map<std::pair<int, int>, QPolygonF> detours;
};

/// A flow's miniature, which is laid out once for each kind of room that it is given.
class FlowOverview {
public:
    FlowOverview(const Design& design, Flow flow, TextMeasurer& type);

    const Flow& flow() const { return m_flow; }
    /// -1 for a step of another flow.
    int indexOf(StepId step) const { return m_indexOf.value(step, -1); }
    QString captionOf(int index) const { return m_captions.value(index); }
    /// The result is valid until the next call.
    const OverviewLayout& layoutIn(QSize room);

private:
    Nesting nesting() const;
    void arrange(OverviewLayout& layout, int width) const;

    Flow m_flow;
    QStringList m_captions;
    QHash<StepId, int> m_indexOf;
    LayoutTask m_task; ///< With the size that each pill would like.
    std::vector<int> m_rows;
    int m_rowCount = 1;
    int m_fullestRow = 1;
    int m_width = 0;
    std::map<std::pair<qreal, int>, OverviewLayout> m_layouts; ///< For that width, by zoom and channel.
};

} // namespace clockmaker
