#pragma once

#include "core/model/paper_address.h"

/// Edits of the chart that the design's print settings choose: that of one flow, or of the whole design.
/// One that names a part which is gone does nothing.
namespace clockmaker {

/// Takes the page and the area from `place`. A box with no height is as tall as its words.
void placeBox(Design& design, const BoxKey& box, const BoxPlace& place);
/// The same, but a box that has a place keeps its size.
void moveBoxPlace(Design& design, const BoxKey& box, const BoxPlace& place);
/// The same, but a box that has a place takes only the page: empty pages are dropped, so the stored one may
/// not be the one on show.
void holdBox(Design& design, const BoxKey& box, const BoxPlace& place);

/// Null if there is none.
const PageItem* findPageItem(const Design& design, ItemId id);
/// Gives the item its id. With no `place`, it is placed automatically. It is as tall as its words.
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
