#pragma once

#include "core/render/print/chart/words/chart_words.h"

namespace clockmaker::print {

/// One span, or none if `words` is empty.
StyledText plainWords(const QString& words);
StyledText withCapital(StyledText text);
/// Its words and numbers, in lower case.
QStringList wordsIn(const QString& text);

/// Whether `text` has every word of `part`, in a run.
bool alreadySays(const StyledText& text, const StyledText& part);
/// Adds `more` after `gap`, unless it is already said. So words that were joined for the page, and then typed
/// over, are not joined again.
void addPhrase(StyledText& text, const QString& gap, const StyledText& more);
/// What goes between `text` and a new sentence.
QString gapAfter(const StyledText& text);
/// As addPhrase(), for a new sentence.
void addSentence(StyledText& text, const StyledText& more);
/// The same, with its footnote.
void addSentence(ChartWords& words, const ChartWords& more);

/// Gives `words` this text, unless they have some or the designer has emptied them.
void fillIfEmpty(ChartWords& words, const QString& text);

} // namespace clockmaker::print
