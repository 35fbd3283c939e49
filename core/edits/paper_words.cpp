#include "core/edits/paper_words.h"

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
    editPaper(design, address.owner, [&](Paper& paper) {
        if (PageItem* item = findById(paper.items, address.owner.place.item))
            item->text = words.value_or(Text());
        else
            paper.words(address.slot) = words;
    });
}

void setLeftOut(Design& design, const PaperOwner& owner, bool isLeftOut)
{
    editPaper(design, owner, [isLeftOut](Paper& paper) { paper.isLeftOut = isLeftOut; });
}

} // namespace clockmaker
