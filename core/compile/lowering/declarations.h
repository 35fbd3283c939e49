#pragma once

#include "core/compile/lowering/compilation.h"

#include <QSet>

namespace clockmaker::lowering {

engine::Routine routineWithoutLocals();

/// The name, type and range of a question, as those of a value.
ValueSymbol answerTo(const QuestionSymbol& question);

/// Gives every list, sheet, deck, value, question, event and clock its symbol, and builds the opening
/// position.
void declareData(Compilation& compilation);

/// Gives every flow its symbol and routine, with the locals that its steps imply. Call it after
/// declareData().
void declareFlows(Compilation& compilation);

/// Symbols for values that lie in consecutive slots from `firstSlot`.
QList<ValueSymbol> declareValues(Compilation& compilation, const QList<Variable>& variables, int firstSlot);

/// Reports a name that is empty or is in `taken`, and adds it there. A name that expressions
/// have to spell must also be one plain word.
void checkName(Compilation& compilation, const QString& name, QSet<QString>& taken, bool usedInExpressions);

} // namespace clockmaker::lowering
