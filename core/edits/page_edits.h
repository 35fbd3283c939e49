#pragma once

#include "core/model/paper_address.h"

/// Edits of the chart that the design's print settings choose: that of one flow, or of the whole design.
/// One that names a part which is gone does nothing.
namespace clockmaker {

/// Takes the page and the area from `place`. Unless `setsHeight`, the box keeps the least height that it had,
/// so that it still shrinks with its words.
void placeBox(Design& design, const BoxKey& box, BoxPlace place, bool setsHeight);
/// Does nothing to a box that is placed automatically.
void shiftPlacedBox(Design& design, const BoxKey& box, std::int64_t page, QPoint shift);

/// Null if there is none.
const PageItem* findPageItem(const Design& design, ItemId id);
/// Gives the item its id. With no `place`, it is placed automatically.
BoxKey addPageItem(Design& design, PageItem item, const std::optional<BoxPlace>& place);
void removePageItem(Design& design, ItemId id);
/// Stores words for paper. A page item that is left with nothing to show is removed.
void typeOver(Design& design, const PaperAddress& address, const Text& words);

/// The words whose rules have changed since they were written.
QList<PaperAddress> staleWordsIn(const Design& design);

struct LeftOutPart {
    PaperOwner owner;
    QString description;
};

/// Of every chart. Columns that are left off the sheets are not among them.
QList<LeftOutPart> partsLeftOut(const Design& design);

void resetPlace(Design& design, const BoxKey& box);
/// Leaves every box to the automatic layout.
void resetLayout(Design& design);
/// Also removes the chart's page items, and clears the words of the parts that are `shown` and of everything
/// in their flows, and brings back what is left out there. Words are shared, so other charts lose them too.
void resetChart(Design& design, const QList<PaperOwner>& shown);

} // namespace clockmaker
