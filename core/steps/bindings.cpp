#include "core/steps/bindings.h"

namespace clockmaker {

QList<BoundName> namesBoundBy(const StepRule& rule)
{
    if (const auto* roll = std::get_if<RollRule>(&rule); roll && !roll->as.isEmpty())
        return {{roll->as.text, &roll->as}};
    if (const auto* draw = std::get_if<DrawRule>(&rule))
        return {{draw->as.isEmpty() ? QStringLiteral("card") : draw->as.text, &draw->as, &draw->deck, true}};
    if (const auto* pick = std::get_if<PickRule>(&rule))
        return {candidateOf(pick->among)};
    if (const auto* each = std::get_if<EachRule>(&rule); each && !each->among.sheet.isEmpty())
        return {{candidateOf(each->among).name, &each->among.as, &each->among.sheet}};
    return {};
}

QList<BoundName> namesBoundBy(const Effect& effect)
{
    if (const auto* added = std::get_if<AddRecord>(&effect.deed); added && !added->as.isEmpty())
        return {{added->as.text, &added->as, &added->sheet}};
    return {};
}

BoundName candidateOf(const RecordSearch& search)
{
    return {search.as.isEmpty() ? QStringLiteral("it") : search.as.text, &search.as, &search.sheet, true};
}

const RecordSearch* searchOf(const StepRule& rule)
{
    if (const auto* pick = std::get_if<PickRule>(&rule))
        return &pick->among;
    const auto* each = std::get_if<EachRule>(&rule);
    return each ? &each->among : nullptr;
}

QList<const RunFlow*> flowsRunBy(const StepRule& rule)
{
    if (const auto* each = std::get_if<EachRule>(&rule))
        return {&each->run};
    return {};
}

QList<const RunFlow*> flowsRunBy(const Effect& effect)
{
    if (const auto* run = std::get_if<RunFlow>(&effect.deed))
        return {run};
    return {};
}

} // namespace clockmaker
