#pragma once

#include "core/render/print/chart/words/step_words.h"

namespace clockmaker::print {

/// The words, and then their footnote in brackets.
TextRuns runsOf(const ChartWords& words);

/// What a named part is called on paper.
QString paperTitle(const PrintedDesign& printedDesign, const Item& part);

/// The chart's few words for the steps of one flow, for an aid that has no arrows and so must say in words
/// which flows are run and where a row leads.
class BriefProse {
public:
    /// Both must outlive it. With `namesSteps`, a jump is words that give its step's title, and not a chip.
    BriefProse(const PrintedDesign& printedDesign, const Flow& flow, bool namesSteps = false);

    StepWords wordsOf(const Step& step) const { return m_wording.wordsOf(step); }
    /// The flows that some effects of the step run, without those that the player need not know of.
    TextRuns calls(const Step& step, const QList<Effect>& effects) const;
    /// The waits and jumps of an exit of the step. Empty if it only ends.
    TextRuns exit(const Step& step, const Exit& exit) const;
    /// Where a row leads if its percentage fails. Often empty.
    TextRuns failure(const Step& step, const Row& row) const;

private:
    bool isWorthNaming(const Flow& callee) const;
    TextRuns jumps(const Step& step, const QList<Jump>& jumps) const;

    const PrintedDesign& m_printedDesign;
    ChartWording m_wording;
    bool m_namesSteps;
};

} // namespace clockmaker::print
