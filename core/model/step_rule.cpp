#include "core/model/step_rule.h"

#include "core/model/step.h"

#include <QRegularExpression>

namespace clockmaker {
namespace {

template <class... Rules>
std::array<StepKindInfo, sizeof...(Rules)> infoOfEach(schema::Of<std::variant<Rules...>> /*list*/)
{
    return {StepKindInfo{Rules::declaration(), kindOf<Rules>, Rules::key, Rules::create({}),
                         [](const RuleHints& hints) { return StepRule(Rules::create(hints)); },
                         [](const Step& step) { return std::get<Rules>(step.rule).badge(); }}...};
}

} // namespace

const StepKindInfo& kindInfo(StepKind kind)
{
    static const auto kinds = infoOfEach(schema::Of<StepRule>{});
    return kinds.at(static_cast<std::size_t>(kind));
}

Footprint footprintOf(const StepRule& rule)
{
    return std::visit([](const auto& held) { return held.footprint(); }, rule);
}

QString diceLabel(const Expression& dice)
{
    static const QRegularExpression die(R"((?<![\p{L}_])d(?=\d|%|F\b|Av\b|\())");
    QString label = dice.text.simplified();
    static const QRegularExpression pool(R"((?<=[\d%)}!])cs([<>]=?|=))");
    label.replace(pool, R"( \1 )").replace(" <= ", " ≤ ").replace(" >= ", " ≥ ");
    return label.replace(die, "D").replace(u'*', u'×');
}

} // namespace clockmaker
