#include "core/wording/dice_phrases.h"

#include "core/expression/dice_notation.h"
#include "core/model/lookup.h"
#include "core/wording/expression_phraser.h"

namespace clockmaker {

QString thrownWords(const ExpressionPhraser& phraser, const Syntax& pool)
{
    Syntax thrown = pool;
    thrown.term.success.reset();
    return phraser.value(thrown);
}

QString passRule(const ExpressionPhraser& phraser, const Syntax& pool, const QString& passing)
{
    if (!pool.term.success)
        return {};
    const dice::FaceTest& test = *pool.term.success;
    if (!passing.isEmpty())
        return passingOn(facesPassing(phraser, pool, test), passing);
    const Syntax* value = valueOfTest(pool, test);
    return passRule(test.comparison, value ? targetWords(phraser, *value) : QString::number(test.face));
}

QString facesPassing(const ExpressionPhraser& phraser, const Syntax& rolled, const dice::FaceTest& test)
{
    const Syntax* value = valueOfTest(rolled, test);
    return value ? facesPassing(test.comparison, targetWords(phraser, *value)) : facesPassing(test);
}

QString targetWords(const ExpressionPhraser& phraser, const Syntax& value)
{
    const Item* named = value.refers.variable ? value.refers.variable : value.refers.part;
    const bool isLone = value.kind == Syntax::Kind::Name && (value.refers.isStored() || named);
    if (!isLone)
        return phraser.value(value);
    return named ? displayName(*named) : humanised(value.name);
}

} // namespace clockmaker
