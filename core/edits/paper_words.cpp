#include "core/edits/paper_words.h"

#include "core/analysis/paper/paper_stamps.h"
#include "core/model/lookup.h"

namespace clockmaker {

std::optional<Text> paperWordsAt(const Design& design, const PaperAddress& address)
{
    const Paper* paper = paperOf(design, address.owner);
    if (!paper)
        return std::nullopt;
    const PageItem* item = findById(paper->items, address.owner.place.item);
    return item ? item->text : paper->words(address.slot);
}

void setPaperWords(Design& design, const PaperAddress& address, const std::optional<Text>& words)
{
    bool isPageItem = false;
    editPaper(design, address.owner, [&](Paper& paper) {
        PageItem* item = findById(paper.items, address.owner.place.item);
        isPageItem = item != nullptr;
        if (item)
            item->text = words.value_or(Text());
        else
            paper.words(address.slot) = words;
    });
    if (!isPageItem)
        stampClaim(design, address.owner, address.slot);
}

void setLeftOut(Design& design, const PaperOwner& owner, bool isLeftOut)
{
    const Design before = design;
    editPaper(design, owner, [isLeftOut](Paper& paper) { paper.isLeftOut = isLeftOut; });
    // What is left out decides which flows count towards the stamps of their callers.
    if (design.flows != before.flows)
        keepFreshness(before, design);
    stampClaim(design, owner, std::nullopt);
}

} // namespace clockmaker
