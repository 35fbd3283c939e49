#pragma once

#include "core/compile/compiled_design.h"

namespace clockmaker {

/// The names in words for paper and page items, and the charts that boxes are placed on. The compiler reads
/// none of these, so that they can have no effect on play.
struct PaperNames {
    QList<Usage> usages;     ///< Their sources lead into the design.
    QList<Problem> problems; ///< All are warnings.
};

PaperNames paperNamesIn(const Design& design);

} // namespace clockmaker
