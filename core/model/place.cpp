#include "core/model/place.h"

#include "core/base/tr.h"
#include "core/model/dashboard.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

QString describeItem(const Design& design, ItemId id)
{
    QString description;
    const auto look = [&](const auto& items, const QString& pattern) {
        if (const auto* item = findById(items, id))
            description = pattern.arg(displayName(*item));
    };
    look(design.lists, Tr::tr("List “%1”"));
    look(design.settings, Tr::tr("Setting “%1”"));
    look(design.variables, Tr::tr("Variable “%1”"));
    look(design.formulas, Tr::tr("Formula “%1”"));
    look(design.lookups, Tr::tr("Look-up “%1”"));
    look(design.sheets, Tr::tr("Sheet “%1”"));
    look(design.decks, Tr::tr("Deck “%1”"));
    look(design.questions, Tr::tr("Question “%1”"));
    look(design.events, Tr::tr("Event “%1”"));
    look(design.clocks, Tr::tr("Clock “%1”"));
    look(design.actions, Tr::tr("Action “%1”"));
    look(design.triggers, Tr::tr("Trigger “%1”"));
    look(design.workedExamples, Tr::tr("Worked example “%1”"));
    look(design.dashboard->pages, Tr::tr("Dashboard page “%1”"));
    return description.isEmpty() ? Tr::tr("The design") : description;
}

} // namespace

QString describePlace(const Design& design, const Place& place)
{
    const Flow* flow = findById(design.flows, place.flow);
    if (!flow)
        return describeItem(design, place.item);
    const Step* step = findById(flow->steps, place.step);
    if (!step)
        return displayName(*flow);
    if (const Row* row = findById(step->rows, place.row))
        return Tr::tr("%1, step %2, row %3").arg(displayName(*flow), step->label, row->letter);
    return Tr::tr("%1, step %2").arg(displayName(*flow), step->label);
}

} // namespace clockmaker
