#pragma once

#include "core/render/print/chart/content/flow_plan.h"

namespace clockmaker::print {

/// A flow that is drawn by itself, with the small flows that are drawn inside it.
struct SectionPlan {
    const Flow* flow = nullptr;
    QList<Target> start;
    QList<StepPlan> steps;
};

/// Which flows a chart shows, and where. No step is in it twice, and each call that remains is to a section.
struct ChartPlan {
    const Flow* chosen = nullptr; ///< Null for the whole design.
    QList<const Trigger*> triggers;
    QList<SectionPlan> sections; ///< In the order of play, each followed by those that it runs.
    ToldRules told;
};

ChartPlan planOfChart(const PrintedDesign& printedDesign);

/// Whether a phase, action or trigger with this condition and paper is neither switched off nor left out.
bool isInPlay(const PrintedDesign& printedDesign, const Expression& when, const Paper& paper);

} // namespace clockmaker::print
