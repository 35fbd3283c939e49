#pragma once

#include "editor/print/chart/packing.h"
#include "editor/print/chart/step_box.h"

namespace clockmaker::print {

/// One flow as boxes and arrows, in whichever arrangement suits the room.
class FlowChart {
public:
    /// With `titlesOnly`, a box holds only the jumps that no arrow shows.
    FlowChart(const Manuscript& manuscript, const Flow& flow, const Typesetter& type, Citing citing,
              bool titlesOnly);

    /// Whether every rank holds one step.
    bool isChain() const { return m_isChain; }

    struct Room {
        qreal width = 0;
        qreal gutter = 0;
        qreal first = 0;  ///< The height left on the first page.
        qreal others = 0; ///< Of a whole page.
        int firstPage = 1;
    };

    /// In ranks, as on the canvas, with boxes of this width. Nothing if that is taller than the first page.
    std::optional<Strip> inRanks(const Room& room, qreal boxWidth) const;
    /// In columns: a strip for each page. The first is empty if nothing fits there.
    Strips inColumns(const Room& room, int columns) const;

private:
    /// The page to name in a jump: zero for none, and -1 for one that is not known yet.
    using PageOfStep = std::function<int(StepId)>;

    std::vector<StepBox> setStep(const BoxSetter& setter, int step, const PageOfStep& pageOf) const;
    std::vector<StepBox> setSteps(const BoxSetter& setter, const PageOfStep& pageOf) const;
    PackingTask taskFor(const std::vector<StepBox>& boxes, const Room& room, int columns) const;
    void arrangeAsOnCanvas(const Design& design);

    const Manuscript& m_manuscript;
    const Flow& m_flow;
    const Typesetter& m_type;
    Citing m_citing;
    bool m_titlesOnly;
    bool m_isChain = false;
    std::vector<StepProse> m_steps; ///< As the flow has them.
    QHash<StepId, int> m_indexOf;
    Successors m_jumps;
    std::vector<int> m_readingOrder;
    std::vector<qreal> m_across; ///< With the designer's own layout: where each step stands, from 0 to 1.
};

} // namespace clockmaker::print
