#pragma once

#include "core/expression/syntax.h"
#include "core/steps/dice_words.h"

/// Words for pools, whose dice each pass a test or fail it.
namespace clockmaker {

class ExpressionPhraser;

/// Whether the whole expression is one pool, so that its result is a number of passes.
inline bool isPool(const Syntax& syntax)
{
    return syntax.kind == Syntax::Kind::Dice && syntax.term.success;
}

/// "each die at or under Rep passes"; or with the designer's word for it, "hitting on Rep or less".
QString passRule(const ExpressionPhraser& phraser, const Syntax& pool, const QString& passing = {});

/// "Rep or less". `test` is one of the term of `rolled`.
QString facesPassing(const ExpressionPhraser& phraser, const Syntax& rolled, const dice::FaceTest& test);

/// "2D6": the dice of a pool, without its test.
QString thrownWords(const ExpressionPhraser& phraser, const Syntax& pool);

/// A value that dice are read against. A lone name stands as its title, as on a printed table: "Rep".
QString targetWords(const ExpressionPhraser& phraser, const Syntax& value);

} // namespace clockmaker
