// Links, and the ways along them.

#include "core/base/tr.h"
#include "core/expression/way_filter.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/titles.h"

namespace clockmaker {

/// A call of `distance` or `toward`.
ExpressionPhraser::Amount ExpressionPhraser::way(const Syntax& call) const
{
    const QString words = Tr::tr(call.refers.function->phrase)
                              .arg(operandWords(call, 0), operandWords(call, 1), operandWords(call, 2));
    return {words + wayLimits(call.operands[0])};
}

/// What the filter asks of a way, in brackets and with a space before them. Empty if there is none.
QString ExpressionPhraser::wayLimits(const Syntax& links) const
{
    const auto passing = [this](const std::vector<const Syntax*>& tests, const Name& sheet,
                                const QString& sought) {
        QList<Claim> claims;
        for (const Syntax* test : tests)
            claims += parts(*test, false, true);
        return qualified(m_names.nounsOf(sheet).many, claims, sought, true);
    };
    WayFilter filter = wayFilterOf(links);
    if (filter.mixed)
        filter.links.push_back(filter.mixed);
    QStringList limits;
    if (!filter.links.empty()) {
        //: Limits a way on a map: "using only roads that are not rough".
        limits << Tr::tr("using only %1").arg(passing(filter.links, {links.name}, searchedWords(links)));
    }
    if (const Sheet* sheet = sheetAt(m_names.design(), links.refers.index); sheet && !filter.spaces.empty()) {
        const QString sought = m_names.candidateWords(spaceOnWay, sheet->of);
        //: Limits a way on a map: "passing only through spaces that are not held".
        limits << Tr::tr("passing only through %1").arg(passing(filter.spaces, sheet->of, sought));
    }
    return limits.isEmpty() ? QString() : QString(" (" + limits.join(", ") + u')');
}

/// Whether it is such as `roads(a, b)`.
bool ExpressionPhraser::isLink(const Syntax& syntax) const
{
    return syntax.refers.kind == Reference::Kind::Pair && !syntax.isBroken &&
           m_names.design().sheets[syntax.refers.table].kind == Sheet::Kind::Links;
}

/// That there is, or is not, a link or a way.
std::optional<ExpressionPhraser::Claim> ExpressionPhraser::connection(const Syntax& syntax,
                                                                      bool present) const
{
    if (isLink(syntax)) {
        //: %3 is a sheet of links: "the town and the fort are joined by roads".
        const QString joins = Tr::tr("%1 and %2 are joined by %3");
        return Claim{(present ? joins : Tr::tr("%1 and %2 are not joined by %3"))
                         .arg(whole(syntax.operands[0]), whole(syntax.operands[1]), meaningOf(syntax).words)};
    }
    if (!hasIdiom(syntax, Function::Idiom::Distance) && !hasIdiom(syntax, Function::Idiom::Toward))
        return {};
    //: %1 is a sheet of links: "there is a way by roads from the town to the fort".
    const QString leads = Tr::tr("there is a way by %1 from %2 to %3");
    return Claim{(present ? leads : Tr::tr("there is no way by %1 from %2 to %3"))
                     .arg(operandWords(syntax, 0), operandWords(syntax, 1), operandWords(syntax, 2)) +
                 wayLimits(syntax.operands[0])};
}

} // namespace clockmaker
