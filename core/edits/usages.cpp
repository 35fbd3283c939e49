#include "core/edits/usages.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"

#include <set>

namespace clockmaker {
namespace {

QList<Place> jumpsTo(const Design& design, StepId target)
{
    QList<Place> places;
    for (const Flow& flow : design.flows) {
        if (!findById(flow.steps, target))
            continue;
        for (const Step& step : flow.steps) {
            const auto look = [&](const QList<Jump>& jumps, RowId row) {
                if (std::ranges::any_of(jumps, [&](const Jump& jump) { return jump.to.step == target; }))
                    places << Place{flow.id, step.id, row};
            };
            for (const Row& row : step.rows)
                look(allJumps(row.exit) + elseJumps(step, row), row.id);
            look(bodyJumps(step) + allJumps(step.exit), {});
        }
    }
    for (const WorkedExample& example : design.workedExamples) {
        if (example.endsAt && example.endsAt->step == target)
            places << Place{.item = example.id};
    }
    return places;
}

} // namespace

bool Referent::isNamedBy(const Usage& usage) const
{
    if (step)
        return usage.step == step;
    if (item)
        return usage.item == item && usage.member == member;
    return flow && usage.flow == flow && !usage.step && !usage.item && usage.member == member;
}

QList<Place> usagesOf(const CompiledDesign& compiled, const Referent& what)
{
    QList<Place> places = what.step ? jumpsTo(compiled.design, what.step) : QList<Place>();
    for (const Usage& usage : compiled.usages) {
        if (what.isNamedBy(usage))
            places << usage.place;
    }
    std::set<std::tuple<FlowId, StepId, RowId, ItemId>> seen;
    places.removeIf([&seen](const Place& place) {
        return !seen.emplace(place.flow, place.step, place.row, place.item).second;
    });
    return places;
}

QString describePlaces(const Design& design, const QList<Place>& places)
{
    constexpr int mostNamed = 3;
    QStringList phrases;
    for (const Place& place : places.mid(0, mostNamed))
        phrases << describePlace(design, place);
    if (places.size() > mostNamed)
        phrases << Tr::tr("and %n more", nullptr, static_cast<int>(places.size()) - mostNamed);
    return phrases.join("; ");
}

} // namespace clockmaker
