#pragma once

#include "core/render/print/chart/content/step_plan.h"

#include <span>

/// Whether a title is a question with a yes or a no for an answer, and which row is which. A wrong guess
/// would turn a rule round, so these give no answer without good evidence.
namespace clockmaker::print {

bool isYesNoQuestion(const StyledText& title);

/// What the words say, if they are only an answer: "Yes", "It is not".
std::optional<bool> answerIn(const QString& words);

/// The same of the designer's words for the row's condition, or else of its label.
std::optional<bool> answerOf(const RowPlan& row);

/// Whether the label states just what the title asks, as "He is loaded" does of "Is he loaded?"
bool affirms(const QString& label, const StyledText& title);

/// Whether the success of these chances is known to be the yes of `title`. `last` is the row for a failure,
/// or null. A designer who has written the words for paper has seen the arrows.
bool meansYes(const ChartWords& title, std::span<const RowPlan> chances, const RowPlan* last);

/// The answer to `title` when the row's condition holds, if the title asks just that or its opposite.
std::optional<bool> answerByCondition(const PrintedDesign& printedDesign, const StepPlan& step,
                                      const StyledText& title, const RowPlan& row);

} // namespace clockmaker::print
