#pragma once

#include "core/base/result.h"
#include "core/compile/compiled_design.h"

namespace clockmaker {

/// What is needed to convert between engine values and text. `texts` starts as Symbols::texts, and a game's
/// own copy grows with what the player types. `state` gives the names of records.
struct ValueContext {
    const CompiledDesign& compiled;
    const engine::State& state;
    const QStringList& texts;
};

/// A value of the type text: one of `words.texts`, or a name that a rule has made.
QString textOf(const ValueContext& words, engine::Value text);

/// For people, translated: "yes", "Capt. Arn", "Arder and Borath", "Sites 4".
QString displayValue(const ValueContext& words, Type type, engine::Value value);

/// What parseValue() reads back. A record with no name is `#4`, and a pair is `Arder / Borath`.
Literal literalOf(const ValueContext& words, Type type, engine::Value value);

/// Names match in any letter case. A text that `words.texts` lacks gets the index that it will have once the
/// caller has appended it.
Result<engine::Value> parseValue(const ValueContext& words, Type type, const Literal& literal);

/// As parseValue(), and refuses a number outside the symbol's range.
Result<engine::Value> parseValueOf(const ValueContext& words, const ValueSymbol& symbol,
                                   const Literal& literal);

/// Every value of a yes/no, of a list, or the present records of a table in its current order. Empty for
/// other types.
QList<engine::Value> possibleValues(const ValueContext& words, Type type);

} // namespace clockmaker
