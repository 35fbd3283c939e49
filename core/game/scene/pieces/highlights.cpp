#include "core/game/scene/pieces/highlights.h"

#include "core/game/passes.h"

namespace clockmaker::game {

Highlights::Highlights(const Position& position, engine::TrailId trail,
                       const QList<PieceLog::Change>& changes)
{
    for (const PieceLog::Change& change : changes)
        m_changed.insert({change.table, change.record, change.title});
    QList<const engine::Frame*> outermostFirst;
    for (const engine::Frame* frame = position.frameOf(trail); frame;
         frame = frame->parent < 0 ? nullptr : &position.state().frames[frame->parent])
        outermostFirst.prepend(frame);
    for (const engine::Frame* frame : std::as_const(outermostFirst)) {
        if (position.siteOf(*frame).secret)
            break;
        noteActing(position, *frame);
    }
}

void Highlights::noteActing(const Position& position, const engine::Frame& frame)
{
    const FlowSymbol* flow = position.flowOf(frame);
    if (!flow)
        return;
    if (flow->subjectTable >= 0 && !flow->hasSecretSubject)
        m_acting[flow->subjectTable] = frame.values[engine::Frame::Subject];
    for (const ValueSymbol& local : loopRecordsOf(*flow, position.siteOf(frame).place.step)) {
        if (!local.holdsSecrets && !position.hides(local))
            m_acting[local.type.index] = frame.values[local.slot];
    }
}

} // namespace clockmaker::game
