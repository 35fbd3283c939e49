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

/// One flow as titles and arrows, in whichever arrangement suits the room. A jump that has no arrow is a
/// chip.
class FlowOutline {
public:
    /// What a box holds.
    enum class Detail { TitleAndCalls, Title };

    struct Room {
        qreal width = 0;
        qreal first = 0;  ///< The height left on the first page.
        qreal others = 0; ///< The height of a whole page.
        int firstPage = 1;
    };

    /// Returns the page of each box, from 0. The pages of other items may follow.
    using Paging = std::function<std::vector<int>(const std::vector<StepBox>&)>;

    /// The flow must have a step. A tight outline gives up some clarity to save space.
    FlowOutline(const PrintedDesign& printedDesign, const Flow& flow, const Typesetter& type,
                CrossReferences crossReferences, Detail detail, bool isTight = false);

    const Design& design() const { return m_printedDesign.design(); }
    const Flow& flow() const { return m_flow; }
    const Typesetter& type() const { return m_type; }
    int indexOf(StepId step) const { return m_indexOf.value(step); }
    /// The most steps in any rank.
    int breadth() const { return m_breadth; }
    DiagramSpacing spacing() const;
    /// The steps of the next rank that the box leads to.
    std::vector<StepId> arrowsFrom(const StepBox& box) const { return arrowsFrom(box, m_ranks); }

    /// In ranks, as on the canvas, with boxes of this width. Nothing if that is taller than the first page.
    std::optional<Strip> inRanks(const Room& room, qreal boxWidth) const;
    /// In columns: a strip for each page. The first is empty if nothing fits there.
    Strips inColumns(const Room& room, int columns) const;
    /// Whether the settings ask for the arrangement of the canvas, and the flow has one of its own.
    bool keepsOwnLayout() const;
    /// As its designer arranged it, with the notes and groups of the canvas. The strips are as for
    /// inColumns().
    Strips inOwnLayout(const Room& room) const;

    /// Lays out the boxes. A jump names a page where `paging` has put its target on another. No box is taller
    /// than when `paging` saw it. With `sparesChips`, there are no chips for the next rank.
    std::vector<StepBox> setOnPages(qreal width, qreal tallest, int firstPage, bool sparesChips,
                                    const Paging& paging) const;

private:
    /// The page to name in a jump: zero for none, and -1 for one that is not known yet.
    using PageOfStep = std::function<int(StepId)>;

    /// If wanted, the flows that a step runs; and a chip for each step that it leads to.
    TextRuns signsOf(const Step& step, const std::vector<int>& targets) const;
    /// There is no chip for a jump to the next of `ranks`, if they are given.
    std::vector<StepBox> setStep(int step, QSizeF room, std::span<const int> ranks,
                                 const PageOfStep& pageOf = {}) const;
    /// A box as wide as `room`. If it would be taller, it is split between lines into several parts.
    std::vector<StepBox> setBox(const Step& step, const TextRuns& signs, QSizeF room, bool isStart) const;
    std::vector<StepId> arrowsFrom(const StepBox& box, std::span<const int> ranks) const;
    PackingTask taskFor(const std::vector<StepBox>& boxes, const Room& room, int columns) const;

    const PrintedDesign& m_printedDesign;
    const Flow& m_flow;
    const Typesetter& m_type;
    CrossReferences m_crossReferences;
    Detail m_detail;
    bool m_isTight;
    std::vector<TextRuns> m_signs; ///< For each step, in the flow's order.
    QHash<StepId, int> m_indexOf;
    Successors m_jumps;
    std::vector<int> m_ranks;
    int m_breadth = 1;
    std::vector<int> m_readingOrder;
};

} // namespace clockmaker::print
