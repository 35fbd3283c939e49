#pragma once

#include "core/compile/symbols.h"
#include "core/expression/functions.h"
#include "core/model/design.h"

/// A named roll keeps its dice in locals of its flow, provided that the flow reads them.
namespace clockmaker::lowering {

/// Those locals, in the slots from `firstSlot` on.
QList<ValueSymbol> keptDiceLocals(const Design& design, const Flow& flow, int firstSlot);

/// The local that holds what `doubles`, `highest` or `lowest` gives for the roll with this name, or null.
const ValueSymbol* keptDiceLocal(const FlowSymbol& flow, const QString& roll, Function::Idiom part);

/// Several terms are compared by their highest and lowest dice alone. Returns false if that could miss a
/// double.
bool showsEveryDouble(const Syntax& dice);

} // namespace clockmaker::lowering
