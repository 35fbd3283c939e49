#pragma once

#include "core/render/diagram/layout/spacing.h"
#include "core/render/print/outline/packing.h"
#include "core/render/print/prose/step_prose.h"

namespace clockmaker::print {

/// A step's box, or one part of a box that is too tall for a page.
struct StepBox {
    /// Where a jump leaves the box.
    struct Port {
        StepId to;
        qreal y = 0;
    };

    static constexpr qreal headerMiddle = 11; ///< From the top of the box.

    StepId step;
    bool isContinuation = false;
    Strip strip;
    QList<Port> ports;
};

/// One flow as boxes and arrows, in whichever arrangement suits the room.
class FlowChart {
public:
    /// What a box holds. With less than everything it is an outline, which has a chip for each jump that no
    /// arrow shows.
    enum class Detail { Everything, TitleAndCalls, Title };

    struct Room {
        qreal width = 0;
        qreal first = 0;  ///< The height left on the first page.
        qreal others = 0; ///< The height of a whole page.
        int firstPage = 1;
    };

    /// A jump to the next rank.
    struct Way {
        StepId to;
        qreal y = 0;                  ///< The position of its row.
        std::optional<qreal> leaveAt; ///< Empty if its arrow may leave by the bottom.
    };

    /// Returns the page of each box, from 0. The pages of other items may follow.
    using Paging = std::function<std::vector<int>(const std::vector<StepBox>&)>;

    /// The flow must have a step. A tight chart gives up some clarity to save space.
    FlowChart(const PrintedDesign& printedDesign, const Flow& flow, const Typesetter& type,
              CrossReferences crossReferences, Detail detail, bool isTight = false);

    const Design& design() const { return m_printedDesign.design(); }
    const Flow& flow() const { return m_flow; }
    const Typesetter& type() const { return m_type; }
    bool isOutline() const { return m_detail != Detail::Everything; }
    int indexOf(StepId step) const { return m_indexOf.value(step); }
    /// The most steps in any rank.
    int breadth() const { return m_breadth; }
    DiagramSpacing spacing() const;
    std::vector<Way> arrowsFrom(const StepBox& box) const { return arrowsFrom(box, m_ranks); }

    /// In ranks, as on the canvas, with boxes of this width. Nothing if that is taller than the first page.
    std::optional<Strip> inRanks(const Room& room, qreal boxWidth) const;
    /// In columns: a strip for each page. The first is empty if nothing fits there.
    Strips inColumns(const Room& room, int columns) const;
    /// Whether the settings ask for the arrangement of the canvas, and the designer has moved a box, or added
    /// a note or a group.
    bool keepsOwnLayout() const;
    /// As its designer arranged it, with the notes and groups of the canvas. The strips are as for
    /// inColumns().
    Strips inOwnLayout(const Room& room) const;

    /// Lays out the boxes. A jump names a page where `paging` has put its target on another. No box is taller
    /// than when `paging` saw it. With `sparesChips`, an outline has no chips for the next rank.
    std::vector<StepBox> setOnPages(qreal width, qreal tallest, int firstPage, bool sparesChips,
                                    const Paging& paging) const;

private:
    /// The page to name in a jump: zero for none, and -1 for one that is not known yet.
    using PageOfStep = std::function<int(StepId)>;

    /// A step's title, with a chip for each step that it leads to and, if wanted, the flows that it runs.
    StepProse outlineOf(const Step& step, const std::vector<int>& targets) const;
    /// An outline has no chip for a jump to the next of `ranks`, if they are given.
    std::vector<StepBox> setStep(int step, QSizeF room, std::span<const int> ranks,
                                 const PageOfStep& pageOf = {}) const;
    /// A box as wide as `room`. If it would be taller, it is split between rows into several parts.
    std::vector<StepBox> setBox(const StepProse& prose, QSizeF room, bool isStart) const;
    std::vector<Way> arrowsFrom(const StepBox& box, std::span<const int> ranks) const;
    PackingTask taskFor(const std::vector<StepBox>& boxes, const Room& room, int columns) const;

    const PrintedDesign& m_printedDesign;
    const Flow& m_flow;
    const Typesetter& m_type;
    CrossReferences m_crossReferences;
    Detail m_detail;
    bool m_isTight;
    std::vector<StepProse> m_steps; ///< In the flow's order.
    QHash<StepId, int> m_indexOf;
    Successors m_jumps;
    std::vector<int> m_ranks;
    int m_breadth = 1;
    std::vector<int> m_readingOrder;
};

} // namespace clockmaker::print
