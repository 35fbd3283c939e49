#pragma once

#include "core/expression/syntax.h"

namespace clockmaker::print {

Syntax numberNode(std::int64_t number);
Syntax yesNoNode(bool isYes);
/// One that is worded as exactly these words.
Syntax wordsNode(const QString& words, Type type);

/// A number, a yes or no, a text, a name of a list, or a record by its name.
bool isConstant(const Syntax& syntax);
/// Nothing unless it is a plain yes or no.
std::optional<bool> truthOf(const Syntax& syntax);
/// Whether they are written alike, and so have one value unless they roll dice.
bool isSameTree(const Syntax& first, const Syntax& second);

/// Works out what its constant operands decide. Those must have been folded already.
void foldConstants(Syntax& node);

} // namespace clockmaker::print
