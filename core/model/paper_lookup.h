#pragma once

#include "core/model/design.h"
#include "core/model/paper_address.h"

#include <functional>

namespace clockmaker {

inline constexpr std::array allPaperSlots{Paper::Slot::Title,   Paper::Slot::Lead,   Paper::Slot::Dice,
                                          Paper::Slot::When,    Paper::Slot::Result, Paper::Slot::Next,
                                          Paper::Slot::Footnote};

/// Null if there is no such owner. For a page item, it is the Paper that lists the item.
const Paper* paperOf(const Design& design, const PaperOwner& owner);

/// Edits what paperOf() finds, and returns false if that is nothing. It does not stamp: change words and
/// Paper::isLeftOut through core/edits/paper_words.h.
bool editPaper(Design& design, const PaperOwner& owner, const std::function<void(Paper&)>& edit);

/// Visits each Paper that is not empty. The references lead into the design.
void forEachPaper(const Design& design, const std::function<void(const PaperOwner&, const Paper&)>& visit);

/// Edits the same Papers in the same order.
void editEachPaper(Design& design, const std::function<void(const PaperOwner&, Paper&)>& edit);

/// Also without the pictures that only printed pages show.
Design withoutPaper(Design design);

/// For a copy, whose boxes would otherwise lie on those of the original. It keeps the words.
void dropPlaces(Shared<Paper>& paper);
/// The same for a step and all its parts.
void dropPlaces(Step& step);

} // namespace clockmaker
