#include "core/game/secrets.h"

#include "core/compile/fault_message.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

/// A column's holds if it does for any record, as the site does not say which it read.
bool holdsAnywhere(const Position& position, const HiddenCondition& condition)
{
    if (condition.table < 0)
        return position.machine.evaluate(condition.query) != 0;
    const engine::Value records = position.state().tables[static_cast<std::size_t>(condition.table)].size();
    for (engine::Value record = 0; record < records; ++record) {
        if (position.machine.evaluate(condition.query, {&record, 1}) != 0)
            return true;
    }
    return false;
}

void addEventsOf(const engine::Program& program, const engine::Instruction& sleep, QList<int>& events)
{
    for (const engine::WaitBranch& branch : program.waits[static_cast<std::size_t>(sleep.a)]) {
        if (branch.event >= 0 && !events.contains(branch.event))
            events << branch.event;
    }
}

} // namespace

bool isSecret(const Position& position, const SiteInfo& site)
{
    return site.secret || std::ranges::any_of(site.hiddenBy, [&position](int condition) {
               return holdsAnywhere(position, position.compiled->secrets.conditions[condition]);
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
           (position.state().frames[static_cast<std::size_t>(request.frame)].concealing ||
            isSecret(position, position.compiled->site(request.site)));
}

QList<int> reportableEvents(const Position& position, const engine::Frame& frame)
{
    const CompiledDesign& compiled = *position.compiled;
    const SiteInfo& site = compiled.siteOf(frame);
    QList<int> events;
    if (!site.secret) {
        addEventsOf(compiled.program, compiled.program.code[static_cast<std::size_t>(frame.next)], events);
        return events;
    }
    for (const engine::Instruction& each : compiled.program.code) {
        if (each.op == engine::Op::Sleep && compiled.site(each.site).place.step == site.place.step)
            addEventsOf(compiled.program, each, events);
    }
    return events;
}

bool waitsUnseen(const Position& position, const engine::Frame& frame)
{
    return frame.status == engine::Frame::Status::Waiting && position.compiled->siteOf(frame).secret &&
           reportableEvents(position, frame).isEmpty();
}

QString faultInPlay(const Position& position, const engine::Frame& frame)
{
    return isSecret(position, position.compiled->siteOf(frame))
               ? discreetFaultMessage(*position.compiled, frame)
               : faultMessage(*position.compiled, frame, position.machine.loop());
}

} // namespace clockmaker::game
