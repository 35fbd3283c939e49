#pragma once

#include "core/render/print/chart/words/chart_words.h"
#include "core/wording/wording.h"

/// The designer's texts on a chart. Every `words` is brief.
namespace clockmaker::print {

/// With each value in plain words.
QString filledText(const Wording& words, const Text& text);
/// The same by sentences, without those that only report a value, and without a subject that is the topic.
QStringList briefSentences(const Wording& words, const Text& text);
/// Whether a sentence says only what the waits of `exit` and their jumps do: "After 2 moves, go to 3".
bool onlyLeadsOn(const Wording& words, const QString& sentence, const Exit& exit);
/// Words written for paper. Only the designer's own `**` marks bold, and never one in a value.
StyledText paperText(const Wording& words, const Text& text);

/// The designer's words at `address` if `paper` has any, and otherwise `generated` with `footnote`.
ChartWords ownOr(const Wording& words, const Paper& paper, const PaperAddress& address, StyledText generated,
                 const QString& footnote = {});
/// Gives `marked` the footnote of `paper`, if it has one, in place of its own.
void addOwnFootnote(ChartWords& marked, const Wording& words, const Paper& paper, const PaperOwner& owner);

StyledText inPlain(const QString& words);
StyledText inBold(const QString& words);
/// Each with a capital letter, and with a full stop between them but none at the end.
QString runTogether(const QStringList& sentences);
QString withoutStop(const QString& sentence);

} // namespace clockmaker::print
