#pragma once

#include "core/expression/syntax.h"

/// Words for pools, whose dice each pass a test or fail it.
namespace clockmaker {

class ExpressionPhraser;

/// Whether the whole expression is one pool, so that its result is a number of passes.
inline bool isPool(const Syntax& syntax)
{
    return syntax.kind == Syntax::Kind::Dice && syntax.term.success;
}

/// "each die at or under Rep passes"
QString passRule(dice::FaceTest::Comparison comparison, const QString& value);
/// The same for the test of a pool.
QString passRule(const ExpressionPhraser& phraser, const Syntax& pool);

/// "2D6": the dice of a pool, without its test.
QString thrownWords(const ExpressionPhraser& phraser, const Syntax& pool);

/// "2 pass", "1 passes"
QString passesLabel(std::int64_t passes);

/// A value that dice are read against. A lone name stands as its title, as on a printed table: "Rep".
QString targetWords(const ExpressionPhraser& phraser, const Syntax& value);

} // namespace clockmaker
