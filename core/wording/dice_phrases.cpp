#include "core/wording/dice_phrases.h"

#include "core/base/tr.h"
#include "core/expression/dice_notation.h"
#include "core/model/lookup.h"
#include "core/wording/expression_phraser.h"

namespace clockmaker {

QString passRule(dice::FaceTest::Comparison comparison, const QString& value)
{
    using enum dice::FaceTest::Comparison;
    switch (comparison) {
    //: %1 is a number or a value, as in the like phrases. A die that "passes" is a success.
    case AtMost: return Tr::tr("each die at or under %1 passes").arg(value);
    case AtLeast: return Tr::tr("each die at or over %1 passes").arg(value);
    case Less: return Tr::tr("each die under %1 passes").arg(value);
    case Greater: return Tr::tr("each die over %1 passes").arg(value);
    case Equal: break;
    }
    return Tr::tr("each die that shows %1 passes").arg(value);
}

QString thrownWords(const ExpressionPhraser& phraser, const Syntax& pool)
{
    Syntax thrown = pool;
    thrown.term.success.reset();
    return phraser.value(thrown);
}

QString passRule(const ExpressionPhraser& phraser, const Syntax& pool)
{
    if (!pool.term.success)
        return {};
    const dice::FaceTest& test = *pool.term.success;
    const Syntax* value = valueOfTest(pool, test);
    return passRule(test.comparison, value ? targetWords(phraser, *value) : QString::number(test.face));
}

QString passesLabel(std::int64_t passes)
{
    //: One die is a success.
    const QString one = Tr::tr("1 passes");
    //: So many dice are successes. %1 is 0, a number above 1, or a range: "2 pass", "1–2 pass".
    return passes == 1 ? one : Tr::tr("%1 pass").arg(passes);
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
