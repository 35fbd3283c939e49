#pragma once

#include "core/expression/scanner.h"

namespace clockmaker {

/// Whether a die, such as `d6`, `D%`, `dAv`, `d{1,1,2}` or `d(`, comes next with no space before it.
bool dieComesNext(const Scanner& scanner);

/// Reads the sides that follow the `d`, unless they are an expression in brackets.
void readSides(Scanner& scanner, dice::Term& term);

/// Reads any of `kh` `kl` `dh` `dl` `ro` `cs` and `!` that follow the sides.
void readDiceOptions(Scanner& scanner, dice::Term& term);

} // namespace clockmaker
