#pragma once

#include "core/model/design.h"

/// Creates parts from a few typed words, which become the title and the basis of the name.
namespace clockmaker {

/// "Enemy in range?" gives `enemy_in_range`: always a name that an expression can use without quotes.
QString nameFromWords(const QString& words);

/// With a new id, and a name that none of the design's parts, nor any of `siblings`, has.
Item newItem(Design& design, const QString& words, const QList<Variable>& siblings = {});

/// Each adds the part to the design, and gives its name.
Name addQuestion(Design& design, const QString& words, const ValueType& type);
Name addVariable(Design& design, const QString& words, const ValueType& type);
Name addHouseRule(Design& design, const QString& words, const ValueType& type);
Name addLocal(Design& design, FlowId flow, const QString& words, const ValueType& type);
Name addEvent(Design& design, const QString& words);

/// Adds a question about a record of `sheet`. The record is its only parameter, and its text names it.
Name addQuestionAbout(Design& design, const QString& words, const ValueType& type, const Name& sheet);

/// Adds a step of the usual kind, with nothing but a title.
StepId addTitledStep(Design& design, FlowId flow, const QString& title);

/// What a step should call the record of `sheet` that it finds, so that the steps after it can read that
/// record. Empty where `it` will do; not where `it` is the subject, a loop's record, or of another sheet.
Name nameForFoundRecord(const Design& design, FlowId flow, StepId step, const Name& sheet);

/// As newStep(), but a Draw has the design's only deck, and a Pick its only plain sheet.
Step newStepFor(const Design& design, FlowId flow, StepKind kind);

} // namespace clockmaker
