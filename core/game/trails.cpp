#include "core/game/trails.h"

#include "core/base/nouns.h"
#include "core/base/tr.h"
#include "core/game/clocks.h"
#include "core/game/passes.h"
#include "core/game/secrets.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"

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

/// Empty in a secret step, if the subject is hidden from the player.
QString knownSubject(const Position& position, const engine::Frame& frame)
{
    const FlowSymbol* flow = position.flowOf(frame);
    return flow && flow->hasSecretSubject && position.siteOf(frame).secret ? QString()
                                                                           : position.subjectOf(frame);
}

QString ownName(const Position& position, const engine::Frame& frame)
{
    const auto& frames = position.state().frames;
    const engine::Frame* outermost = &frame;
    while (outermost->parent >= 0 && frames[outermost->parent].trail == frame.trail)
        outermost = &frames[outermost->parent];
    const FlowSymbol* flow = position.flowOf(*outermost);
    if (!flow)
        return Tr::tr("Turn sequence");
    const QString subject = knownSubject(position, *outermost);
    return subject.isEmpty() ? flow->title : subject;
}

} // namespace

QList<Trail> trailsOf(const Position& position)
{
    QList<Trail> trails;
    for (const engine::Frame& frame : position.state().frames) {
        const bool isSequence = frame.trail == engine::TrailId{};
        if (frame.status == FrameStatus::Calling || (isSequence && frame.status != FrameStatus::Faulted) ||
            (waitsInSecret(position, frame) && !mayAwaitSecretEvent(position, frame)))
            continue;
        const SiteInfo& site = position.siteOf(frame);
        Trail trail{.id = frame.trail,
                    .name = position.trailNames.value(frame.trail),
                    .place = site.secret ? Place{} : site.place,
                    .passFor = recordOfPass(position, frame)};
        if (trail.name.isEmpty())
            trail.name = ownName(position, frame);
        if (frame.status == FrameStatus::Faulted) {
            trail.status = Trail::Status::Paused;
            trail.place = site.secret ? Place{site.place.flow, site.place.step} : site.place;
            trail.condition = faultInPlay(position, frame);
        } else if (isListedAsWaiting(position, frame)) {
            describeWait(position, &frame, trail);
        } else if (position.request.wantsAnswer() && position.request.trail == frame.trail) {
            trail.status = Trail::Status::Asking;
            trail.condition = needOf(position.request);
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

bool isListedAsWaiting(const Position& position, const engine::Frame& frame)
{
    return waitsInSecret(position, frame) ? mayAwaitSecretEvent(position, frame)
                                          : frame.status == FrameStatus::Waiting;
}

QString trailName(const Position& position, engine::TrailId trail)
{
    if (const auto named = position.trailNames.find(trail); named != position.trailNames.end())
        return *named;
    const engine::Frame* frame = position.frameOf(trail);
    return frame ? ownName(position, *frame) : QString();
}

void nameWaitingTrails(Position& position, const std::vector<engine::Frame>& newDecoys)
{
    QMap<engine::TrailId, const engine::Frame*> waiting;
    for (const engine::Frame& frame : newDecoys) {
        position.decoys.insert(frame.trail, position.flowOf(frame)->id);
        waiting.insert(frame.trail, &frame);
    }
    if (position.state().over) {
        position.decoys.clear();
        waiting.clear();
    }
    QMap<engine::TrailId, QString> names;
    const auto keepName = [&](engine::TrailId trail) {
        if (const auto named = position.trailNames.constFind(trail); named != position.trailNames.cend())
            names.insert(trail, *named);
    };
    std::ranges::for_each(position.decoys.keys(), keepName);
    for (const engine::Frame& frame : position.state().frames) {
        keepName(frame.trail);
        if (isListedAsWaiting(position, frame))
            waiting.insert(frame.trail, &frame);
    }
    for (const engine::Frame* frame : std::as_const(waiting)) {
        if (names.contains(frame->trail))
            continue;
        const SiteInfo& site = position.siteOf(*frame);
        QString name = knownSubject(position, *frame);
        if (name.isEmpty())
            name = site.secret ? position.flowOf(*frame)->title : placeTitle(position.design(), site.place);
        names.insert(frame->trail, uniqueName(name, names.values(), u' '));
    }
    position.trailNames = names;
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
