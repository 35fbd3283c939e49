#pragma once

#include <QString>

namespace clockmaker {

class Wording;
struct Row;
struct Step;

/// Whether the row only tests the question that its step asks, and its label gives the answer, so that
/// reading the test out would say nothing new.
bool labelAnswersStep(const Wording& words, const Step& step, const Row& row);

/// Whether `said`, a row's label or text, opens with its whole condition and gives its percentage.
bool wordsGiveTest(const QString& said, const Wording& words, const Step& step, const Row& row);

} // namespace clockmaker
