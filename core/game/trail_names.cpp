#include "core/game/trail_names.h"

#include "core/base/tr.h"
#include "core/game/passes.h"
#include "core/game/trails.h"
#include "core/model/naming.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

using NamesOfTrails = QMap<engine::TrailId, QString>;

/// Its subject, or else the first record that it was given. Empty if the player may not know it.
QString recordOfFrame(const Position& position, const engine::Frame& frame)
{
    const FlowSymbol* flow = position.flowOf(frame);
    if (!flow)
        return {};
    const bool isInSecret = position.siteOf(frame).secret;
    if (flow->subjectTable >= 0)
        return flow->hasSecretSubject && isInSecret ? QString() : position.subjectOf(frame);
    for (const ValueSymbol& parameter : flow->parameters) {
        const engine::Value record = frame.values[parameter.slot];
        if (parameter.type.kind == Type::Kind::Record && position.isPlain(parameter.type.index) &&
            record != engine::none && !isInSecret && !parameter.holdsSecrets && !position.hides(parameter))
            return position.display(parameter.type, record);
    }
    return {};
}

const engine::Frame& outermostOnTrail(const Position& position, const engine::Frame& frame)
{
    const auto& frames = position.state().frames;
    const engine::Frame* outermost = &frame;
    while (outermost->parent >= 0 && frames[outermost->parent].trail == frame.trail)
        outermost = &frames[outermost->parent];
    return *outermost;
}

QString nameBeforeNaming(const Position& position, const engine::Frame& frame)
{
    const engine::Frame& outermost = outermostOnTrail(position, frame);
    const FlowSymbol* flow = position.flowOf(outermost);
    if (!flow)
        return Tr::tr("Turn sequence");
    const QString record = recordOfFrame(position, outermost);
    return record.isEmpty() ? flow->title : record;
}

QString nameForNow(const Position& position, const engine::Frame& frame)
{
    const SiteInfo& site = position.siteOf(frame);
    if (site.secret) {
        const QString record = recordOfFrame(position, frame);
        return record.isEmpty() ? position.flowOf(frame)->title : record;
    }
    const bool waits = frame.status == engine::Frame::Status::Waiting;
    const Step* step = findStep(position.design(), site.place.flow, site.place.step);
    for (const QString& name :
         {recordOfFrame(position, outermostOnTrail(position, frame)),
          waits ? recordOfFrame(position, frame) : QString(), recordOfPass(position, frame),
          position.orders.value(frame.trail).title, step ? step->title : QString()}) {
        if (!name.isEmpty())
            return name;
    }
    return nameBeforeNaming(position, frame);
}

/// Whether `name` is `wanted`, or that with a number after it.
bool isNumbered(const QString& name, const QString& wanted)
{
    return name == wanted || (name.startsWith(wanted + u' ') && name.mid(wanted.size() + 1).toInt() > 1);
}

/// The names that trails would have if they could share them.
NamesOfTrails wantedNames(const Position& position, const std::vector<engine::Frame>& newDecoys)
{
    const NamesOfTrails& now = position.trailNames;
    NamesOfTrails wanted;
    for (const engine::Frame& frame : newDecoys)
        wanted.insert(frame.trail, nameForNow(position, frame));
    for (const engine::TrailId decoy : position.decoys.keys()) {
        if (now.contains(decoy))
            wanted.insert(decoy, now.value(decoy));
    }
    QList<std::pair<const engine::Frame*, QString>> unnamed;
    QHash<QString, int> uses;
    for (const engine::Frame& frame : position.state().frames) {
        if (frame.status == engine::Frame::Status::Calling || frame.trail == engine::TrailId{})
            continue;
        const bool isNamed = now.contains(frame.trail);
        // A name that changed in a secret step would tell what has happened there.
        if (isNamed && (position.renamedTrails.contains(frame.trail) || position.siteOf(frame).secret))
            wanted.insert(frame.trail, now.value(frame.trail));
        else if (isNamed || isListedAsWaiting(position, frame))
            wanted.insert(frame.trail, nameForNow(position, frame));
        else if (isListed(position, frame))
            ++uses[unnamed.emplace_back(&frame, nameBeforeNaming(position, frame)).second];
    }
    for (const QString& name : std::as_const(wanted))
        ++uses[name];
    for (const auto& [frame, name] : std::as_const(unnamed)) {
        if (uses.value(name) > 1)
            wanted.insert(frame->trail, nameForNow(position, *frame));
    }
    return wanted;
}

/// Forgets all but the player's own name for a trail that waits unseen, or it would be missed when it ends.
void forgetUnseenTrails(Position& position)
{
    for (const engine::Frame& frame : position.state().frames) {
        if (frame.status != engine::Frame::Status::Calling && !isListed(position, frame) &&
            !position.renamedTrails.contains(frame.trail))
            position.trailNames.remove(frame.trail);
    }
}

void forgetEndedTrails(Position& position)
{
    if (position.orders.isEmpty() && position.renamedTrails.isEmpty())
        return;
    QSet<engine::TrailId> open(position.decoys.keyBegin(), position.decoys.keyEnd());
    for (const engine::Frame& frame : position.state().frames)
        open << frame.trail;
    position.renamedTrails.intersect(open);
    position.orders.removeIf([&open](const auto& order) { return !open.contains(order.key()); });
}

} // namespace

QString trailName(const Position& position, engine::TrailId trail)
{
    const engine::Frame* frame = position.frameOf(trail);
    return frame ? trailName(position, *frame) : position.trailNames.value(trail);
}

QString trailName(const Position& position, const engine::Frame& frame)
{
    const QString name = position.trailNames.value(frame.trail);
    return name.isEmpty() ? nameBeforeNaming(position, frame) : name;
}

QString renameTrail(Position& position, engine::TrailId trail, const QString& name)
{
    QStringList taken;
    for (const Trail& other : trailsOf(position)) {
        if (other.id != trail && position.renamedTrails.contains(other.id))
            taken << other.name;
    }
    position.renamedTrails << trail;
    return *position.trailNames.insert(trail, uniqueName(name, taken, u' '));
}

void nameTrails(Position& position, const std::vector<engine::Frame>& newDecoys)
{
    for (const engine::Frame& frame : newDecoys)
        position.decoys.insert(frame.trail, position.flowOf(frame)->id);
    if (position.state().over)
        position.decoys.clear();
    forgetEndedTrails(position);
    forgetUnseenTrails(position);
    const NamesOfTrails wanted = position.state().over ? NamesOfTrails() : wantedNames(position, newDecoys);

    // The player's own names come first, and then those that need not change.
    NamesOfTrails names;
    QSet<QString> taken;
    for (const engine::TrailId trail : std::as_const(position.renamedTrails))
        taken << *names.insert(trail, position.trailNames.value(trail));
    for (const auto& [trail, name] : wanted.asKeyValueRange()) {
        const QString now = position.trailNames.value(trail);
        if (!names.contains(trail) && isNumbered(now, name) && !taken.contains(now))
            taken << *names.insert(trail, now);
    }
    UniqueNames unique(u' ', taken);
    for (const auto& [trail, name] : wanted.asKeyValueRange()) {
        if (!names.contains(trail))
            names.insert(trail, unique.take(name));
    }
    position.trailNames = names;
}

} // namespace clockmaker::game
