#pragma once

#include "core/wording/wording.h"

/// What stands beside the steps, in the words that print and the exports share.
namespace clockmaker {

/// The heading of the list of triggers, and a sentence on when they are tested.
QString triggersHeading();
QString triggersRule();

/// Paragraphs on how pending changes take effect, with the range and the clashes of each value that these
/// flows change so. Empty if they put off no change. `words` are those of the design.
QStringList pendingRules(const Wording& words, const QList<const Flow*>& flows);

/// Lines of cells under a header, each with its heading first. A gap is a dash. `spell` writes a heading that
/// is a range of numbers.
QList<QStringList> cellsOfLookup(const Design& design, const LookupTable& lookup,
                                 QString (*spell)(const Faces&));

} // namespace clockmaker
