#pragma once

#include "core/model/step.h"

/// What a step's rule or an effect declares and calls. Every pointer leads into the argument, so the argument
/// must outlive the result.
namespace clockmaker {

/// A local that is given a value with `as`, and so need not be listed among the flow's locals.
struct BoundName {
    QString name; ///< As rules read it: what is written, or else `it` or `card`. Never empty.
    const Name* written = nullptr; ///< The field that holds the name. Empty where the default is used.
    const Name* table = nullptr;   ///< The sheet or deck of its record, maybe empty. Null for a number.
    bool lendsColumns = false;     ///< The step's rows and exits read the record's columns by bare names.
};

/// Those of the rule alone, without the step's texts and effects.
QList<BoundName> namesBoundBy(const StepRule& rule);
QList<BoundName> namesBoundBy(const Effect& effect);

/// The record as a search's own filter and priorities read it, columns included.
BoundName candidateOf(const RecordSearch& search);

/// Null if the rule searches no sheet. The search's sheet may still be empty.
const RecordSearch* searchOf(const StepRule& rule);

QList<const RunFlow*> flowsRunBy(const StepRule& rule);
QList<const RunFlow*> flowsRunBy(const Effect& effect);

} // namespace clockmaker
