#pragma once

#include "core/wording/step_description.h"

/// A row written as in an article has in its text what its test, label and jump also say. Prose says it once.
namespace clockmaker {

class Wording;

/// Whether the row only tests the question that its step asks, and its label gives the answer, so that
/// showing the test would be redundant.
bool labelAnswersStep(const Wording& words, const Step& step, const Row& row);

/// Whether `said`, a row's label or text, opens with its whole condition and gives its percentage.
bool wordsGiveTest(const QString& said, const Wording& words, const Step& step, const Row& row);

/// `said` without the condition and the percentage, if wordsGiveTest().
QString withoutTest(const QString& said, const Wording& words, const Step& step, const Row& row);

/// With "yes" or "no" in place of "the answer to … is yes", for the question that the step itself asks.
QString withBareAnswers(QString statement, const Wording& words, const Step& step);

/// `words` without a closing "go to 4" that names just the jumps of `exit`.
QString withoutClosingJump(const QString& words, const ExitDescription& exit);

/// Whether the text sends the reader to a step, and does not merely cite it. It knows only English, which
/// alone is imported with its jumps.
bool sendsTo(const QString& text, const QString& label);

/// The length of the label and its closing punctuation at the start of `words`, or zero if it is not there.
qsizetype lengthOfLabelIn(const QString& words, const QString& label);

} // namespace clockmaker
