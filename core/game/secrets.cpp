#include "core/game/secrets.h"

#include "core/compile/fault_message.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

bool holds(const Position& position, const HiddenCondition& condition)
{
    if (condition.table < 0)
        return position.machine.evaluate(condition.query) != 0;
    const auto holdsFor = [&](engine::Value record) {
        return record != engine::none && position.machine.evaluate(condition.query, {&record, 1}) != 0;
    };
    if (condition.holder) {
        return std::ranges::any_of(position.state().frames, [&](const engine::Frame& frame) {
            const FlowSymbol* flow = position.flowOf(frame);
            return flow && flow->id == condition.holder->flow &&
                   holdsFor(frame.values[condition.holder->slot]);
        });
    }
    const engine::Value records = position.cells(condition.table).size();
    for (engine::Value record = 0; record < records; ++record) {
        if (holdsFor(record))
            return true;
    }
    return false;
}

} // namespace

bool isSecret(const Position& position, const SiteInfo& site)
{
    return site.secret || std::ranges::any_of(site.hiddenBy, [&position](int condition) {
               return holds(position, position.secrets().conditions[condition]);
           });
}

bool isSecret(const Position& position, const engine::Note& note)
{
    return note.concealed || isSecret(position, position.compiled->site(note.site));
}

bool asksInSecret(const Position& position)
{
    const engine::Request& request = position.request;
    return request.wantsAnswer() && !request.isForPlayer() &&
           (position.state().frames[request.frame].concealing || isSecret(position, position.requestSite()));
}

QList<int> reportableEvents(const Position& position, engine::TrailId trail)
{
    const engine::Frame* frame = position.frameOf(trail);
    if (!frame)
        return position.secrets().events.value(position.decoys.value(trail));
    if (waitsInSecret(position, *frame))
        return position.secrets().events.value(position.siteOf(*frame).place.flow);
    if (frame->status != engine::Frame::Status::Waiting)
        return {};
    QList<int> events;
    const engine::Program& program = position.compiled->program;
    for (const engine::WaitBranch& branch : program.waits[program.code[frame->next].a]) {
        if (branch.event >= 0)
            events << branch.event;
    }
    return events;
}

bool waitsInSecret(const Position& position, const engine::Frame& frame)
{
    const bool isAsking = position.request.wantsAnswer() && position.request.trail == frame.trail;
    const bool isQueued = frame.status == engine::Frame::Status::Ready && !isAsking;
    return (frame.status == engine::Frame::Status::Waiting || isQueued) && position.siteOf(frame).secret;
}

bool mayAwaitSecretEvent(const Position& position, const engine::Frame& frame)
{
    const SiteInfo& site = position.siteOf(frame);
    return site.secret && position.secrets().events.contains(site.place.flow);
}

QString faultInPlay(const Position& position, const engine::Frame& frame)
{
    return isSecret(position, position.siteOf(frame))
               ? discreetFaultMessage(*position.compiled, frame)
               : faultMessage(*position.compiled, frame, position.machine.loop());
}

} // namespace clockmaker::game
