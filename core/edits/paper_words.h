#pragma once

#include "core/model/paper_lookup.h"

/// Edits of the designer's words for paper. Each records the rules that the words stand for, so that the
/// checker can tell when those change, and does nothing if the owner is unknown.
namespace clockmaker {

/// Nothing if the generated words are used.
std::optional<Text> paperWordsAt(const Design& design, const PaperAddress& address);

/// No words puts the generated ones back, or empties a page item's text.
void setPaperWords(Design& design, const PaperAddress& address, const std::optional<Text>& words);

void setLeftOut(Design& design, const PaperOwner& owner, bool isLeftOut);

} // namespace clockmaker
