#include "core/game/trails.h"

#include "core/base/nouns.h"
#include "core/base/tr.h"
#include "core/game/clocks.h"
#include "core/game/passes.h"
#include "core/game/secrets.h"
#include "core/game/trail_names.h"
#include "core/model/lookup.h"

namespace clockmaker::game {
namespace {

using FrameStatus = engine::Frame::Status;

QString needOf(const engine::Request& request)
{
    using enum engine::Request::Kind;
    if (request.kind == Roll || request.kind == Chance)
        return Tr::tr("Needs your roll now");
    if (request.kind == Card || request.kind == Lot)
        return Tr::tr("Needs your draw now");
    return request.kind == Choice || request.kind == Pick ? Tr::tr("Needs your choice now")
                                                          : Tr::tr("Needs your answer now");
}

/// The wait for turns that will end first, if there is one.
std::optional<Trail::Countdown> countdownOf(const engine::Program& program, const engine::Frame& frame)
{
    std::optional<Trail::Countdown> soonest;
    for (const engine::WaitBranch& branch : program.waits[program.code[frame.next].a]) {
        const auto slot = static_cast<std::size_t>(branch.slot);
        if (branch.event < 0 && (!soonest || frame.values[slot] < soonest->left))
            soonest = Trail::Countdown{branch.clock, frame.values[slot - 1], frame.values[slot]};
    }
    return soonest;
}

/// A decoy has no frame.
void describeWait(const Position& position, const engine::Frame* frame, Trail& trail)
{
    trail.status = Trail::Status::Waiting;
    trail.events = reportableEvents(position, trail.id);
    trail.order = position.orders.value(trail.id).words;
    QStringList awaited;
    for (const int event : std::as_const(trail.events))
        awaited << position.symbols().events[event].title;
    const bool isOpen = frame && !position.siteOf(*frame).secret;
    const auto countdown = isOpen ? countdownOf(position.compiled->program, *frame) : std::nullopt;
    if (countdown && isSecret(position, position.siteOf(*frame))) {
        awaited << Tr::tr("a time that is kept secret");
    } else if (countdown) {
        trail.countdown = countdown;
        const engine::Value now = position.state().turns[countdown->clock];
        const bool named =
            !calendarName(*position.compiled, countdown->clock, now + countdown->left).isEmpty();
        const QString due = turnName(*position.compiled, countdown->clock, now + countdown->left);
        awaited << (named ? due : nounInSentence(due));
    }
    trail.condition = Tr::tr("Waiting for: %1").arg(awaited.join(Tr::tr(", or ")));
}

} // namespace

QList<Trail> trailsOf(const Position& position)
{
    QList<Trail> trails;
    for (const engine::Frame& frame : position.state().frames) {
        if (!isListed(position, frame))
            continue;
        const SiteInfo& site = position.siteOf(frame);
        Trail trail{.id = frame.trail,
                    .name = trailName(position, frame),
                    .place = site.secret ? Place{} : site.place,
                    .passFor = recordOfPass(position, frame)};
        if (frame.status == FrameStatus::Faulted) {
            trail.status = Trail::Status::Paused;
            trail.place = site.secret ? Place{site.place.flow, site.place.step} : site.place;
            trail.condition = faultInPlay(position, frame);
        } else if (isListedAsWaiting(position, frame)) {
            describeWait(position, &frame, trail);
        } else if (position.request.wantsAnswer() && position.request.trail == frame.trail) {
            trail.status = Trail::Status::Asking;
            trail.condition = needOf(position.request);
        } else if (frame.wokenBy >= 0) {
            // A new turn wakes every wait to see whether it is over. Until then its order stands.
            trail.order = position.orders.value(trail.id).words;
            //: A waiting trail, at the start of a turn, while another trail is being played.
            trail.condition = Tr::tr("Waiting for the other trails");
        } else {
            trail.condition = Tr::tr("Ready to go on");
        }
        trails << trail;
    }
    for (const engine::TrailId decoy : position.decoys.keys())
        describeWait(position, nullptr,
                     trails.emplace_back(Trail{.id = decoy, .name = position.trailNames.value(decoy)}));
    std::ranges::sort(trails, {}, &Trail::id);
    return trails;
}

bool isListed(const Position& position, const engine::Frame& frame)
{
    if (frame.trail == engine::TrailId{})
        return frame.status == FrameStatus::Faulted;
    return frame.status != FrameStatus::Calling &&
           (!waitsInSecret(position, frame) || mayAwaitSecretEvent(position, frame));
}

bool isListedAsWaiting(const Position& position, const engine::Frame& frame)
{
    return waitsInSecret(position, frame) ? mayAwaitSecretEvent(position, frame)
                                          : frame.status == FrameStatus::Waiting;
}

QString eventReport(const CompiledDesign& compiled, int event)
{
    const QString& report = compiled.design.events[event].report;
    return report.isEmpty() ? compiled.symbols.events[event].title : report;
}

QString labelInPlay(const Row& row)
{
    return QString(row.label).replace("{{", "{").replace("}}", "}");
}

QString placeTitle(const Design& design, const Place& place)
{
    const Step* step = findStep(design, place.flow, place.step);
    if (!step)
        return {};
    if (const Row* row = findById(step->rows, place.row); row && !row->label.isEmpty())
        return labelInPlay(*row);
    return step->title.isEmpty() ? Tr::tr("Step %1").arg(step->label) : step->title;
}

} // namespace clockmaker::game
