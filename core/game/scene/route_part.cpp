#include "core/base/tr.h"
#include "core/game/clocks.h"
#include "core/game/narration/headings.h"
#include "core/game/scene/parts.h"
#include "core/model/lookup.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

std::vector<scene::Route::Stage> lastStagesOf(const Moment& moment)
{
    constexpr std::size_t mostStages = 3;
    const CompiledDesign& compiled = *moment.position.compiled;
    std::vector<scene::Route::Stage> stages;
    for (auto index = moment.path.rbegin(); index != moment.path.rend() && stages.size() < mostStages;
         ++index) {
        if (*index == moment.asking)
            continue;
        const Passage& passage = moment.story[*index];
        stages.push_back({markFor(passage), passageHeading(moment.position, passage).toStdString(),
                          dotted({passage.subject, turnName(compiled, 0, passage.turn)}).toStdString()});
    }
    std::ranges::reverse(stages);
    if (stages.empty())
        stages.push_back({{},
                          Tr::tr("The trail starts here").toStdString(),
                          turnName(compiled, 0, moment.position.turn()).toStdString()});
    return stages;
}

/// Where a trail is; or, as a chart of one box says nothing, where a flow of one step was run from.
Place chartedPlaceOf(const Position& position, const Trail& trail)
{
    const auto isLone = [&position](FlowId id) {
        const Flow* flow = findById(position.design().flows, id);
        return flow && flow->steps.size() == 1;
    };
    Place place = trail.place;
    const engine::Frame* frame = position.frameOf(trail.id);
    while (isLone(place.flow) && frame && frame->parent >= 0) {
        frame = &position.state().frames[frame->parent];
        const SiteInfo& site = position.siteOf(*frame);
        if (site.secret || !site.place.step)
            break;
        place = site.place;
    }
    return place;
}

/// The flow with most of the path's steps, and the latest if they tie.
FlowId mostVisitedFlow(const Moment& moment)
{
    QHash<FlowId, int> visits;
    FlowId most;
    for (const qsizetype index : moment.path) {
        if (const FlowId flow = moment.story[index].place.flow; flow && ++visits[flow] >= visits.value(most))
            most = flow;
    }
    return most;
}

} // namespace

scene::Route routeFor(const Moment& moment)
{
    const Trail* own = moment.trail(moment.chosen);
    const Place place = own ? chartedPlaceOf(moment.position, *own) : Place();
    const FlowId flow = place.flow ? place.flow : mostVisitedFlow(moment);
    scene::Route route;
    route.stages = lastStagesOf(moment);
    route.flow = flow.value;
    for (const qsizetype index : moment.path) {
        if (const Place& passed = moment.story[index].place; passed.step && passed.flow == flow)
            route.passed.push_back(passed.step.value);
    }
    route.present = place.step || route.passed.empty() ? place.step.value : route.passed.back();
    for (const Trail& trail : moment.trails) {
        if (trail.status == Trail::Status::Waiting)
            route.waiting.push_back(trail.place.step.value);
    }
    return route;
}

} // namespace clockmaker::game
