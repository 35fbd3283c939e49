#pragma once

#include "core/expression/scanner.h"

#include <functional>

namespace clockmaker {

/// Whether a die, such as `d6`, `D%`, `dAv`, `d{1,1,2}` or `d(`, comes next with no space before it.
bool dieComesNext(const Scanner& scanner);

/// Reads the sides that follow the `d`, unless they are an expression in brackets.
void readSides(Scanner& scanner, dice::Term& term);

/// Reads any of `kh` `kl` `dh` `dl` `ro` `cs` `!` and `!!` that follow the sides. `readValue` is called where
/// a test has a name or a bracket in place of a face. Returns what it read, in the order of
/// Term::forEachTest().
std::vector<Syntax> readDiceOptions(Scanner& scanner, dice::Term& term,
                                    const std::function<Syntax()>& readValue);

/// What `doubles`, `highest` or `lowest` reads of its dice.
dice::Term::Reading readingOf(const Function& function);

/// The operand of a Dice node that gives one of its own term's tests a value. Null if the test has a face.
const Syntax* valueOfTest(const Syntax& rolled, const dice::FaceTest& test);

} // namespace clockmaker
