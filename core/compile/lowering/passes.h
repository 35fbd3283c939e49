#pragma once

#include "core/compile/lowering/expression_compiler.h"

#include <QSet>

/// The passes over a whole design, and what they share.
namespace clockmaker::lowering {

/// Declares everything, emits the design's routines, and checks the expressions that lie outside its flows.
void compileDesign(Compilation& compilation);

/// Reports errors in the dashboard's roles, and records the names that they use. The emitted code is not
/// used.
void checkDashboard(Compilation& compilation, ExpressionCompiler& expressions);

/// Reports its gaps, overlaps and wrong values, and records the names in it.
void checkLookup(Compilation& compilation, const LookupTable& lookup);

/// The percentages, weights and numbers of copies that are out of range whatever happens in play.
QList<Problem> checkOdds(const CompiledDesign& compiled);

engine::Routine routineWithoutLocals();

/// The name, type and range of a question, as those of a value.
ValueSymbol answerTo(const QuestionSymbol& question);

/// Gives every list, sheet, deck, value, question, event and clock its symbol, and builds the opening
/// position.
void declareData(Compilation& compilation);

Symbol symbolOf(const Item& item);

/// The part of declareData() for sheets and decks.
void declareTables(Compilation& compilation);
/// Two of its passes, which do nothing unless the table is a sheet of links.
void declareLinks(Compilation& compilation, int table);
void checkCosts(Compilation& compilation, int table);

/// Gives every flow its symbol and routine, with the locals that its steps imply. Call it after
/// declareData().
void declareFlows(Compilation& compilation);

/// The name of the local in which a loop keeps its record if a step of its body takes the usual one over.
QString reservedLocalName(const Step& each);

/// Symbols for values that lie in consecutive slots from `firstSlot`.
QList<ValueSymbol> declareValues(Compilation& compilation, const QList<Variable>& variables, int firstSlot);

/// Reports a name that is empty or is in `taken`, and adds it there. A name that expressions
/// have to spell must also be one plain word.
void checkName(Compilation& compilation, const QString& name, QSet<QString>& taken, bool usedInExpressions);

} // namespace clockmaker::lowering
