#pragma once

#include "core/render/print/chart/words/step_words.h"

namespace clockmaker::print {

/// Where a call belongs among the other things that its step or row says.
struct CallOrder {
    bool isFirst = false; ///< It is said before them.
    QString deadline; ///< Or it is said after them, with this: "Before you pick". Empty if it is done last.

    bool isLast() const { return !isFirst && deadline.isEmpty(); }
};

/// Of the effect at `index` in `row`, or in the step itself if that is null. `said` are the words for all the
/// other things.
CallOrder orderOfCall(const PrintedDesign& printedDesign, const Flow& flow, const Step& step, const Row* row,
                      qsizetype index, const StyledText& said);

/// Puts a sentence first, or just after a label in bold.
void addOpening(StyledText& text, const StyledText& opening);

} // namespace clockmaker::print
