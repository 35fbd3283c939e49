#include "core/steps/bindings.h"

namespace clockmaker {
namespace {

QList<BoundName> listOfNames(const Footprint& footprint)
{
    return footprint.binds ? QList{*footprint.binds} : QList<BoundName>{};
}

QList<const RunFlow*> listOfFlows(const Footprint& footprint)
{
    return footprint.runs ? QList<const RunFlow*>{footprint.runs} : QList<const RunFlow*>{};
}

} // namespace

QList<BoundName> namesBoundBy(const StepRule& rule)
{
    return listOfNames(footprintOf(rule));
}

QList<BoundName> namesBoundBy(const Effect& effect)
{
    return listOfNames(footprintOf(effect));
}

const RecordSearch* searchOf(const StepRule& rule)
{
    return footprintOf(rule).searches;
}

QList<const RunFlow*> flowsRunBy(const StepRule& rule)
{
    return listOfFlows(footprintOf(rule));
}

QList<const RunFlow*> flowsRunBy(const Effect& effect)
{
    return listOfFlows(footprintOf(effect));
}

} // namespace clockmaker
