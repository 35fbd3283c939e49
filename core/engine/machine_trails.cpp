// Frames: calling, forking, waiting and ending.

#include "core/engine/frame_operations.h"
#include "core/engine/machine.h"

#include <algorithm>

namespace clockmaker::engine {

std::int32_t Machine::frameToRun()
{
    if (m_state.focus != TrailId{}) {
        const std::int32_t index = innermostFrame(m_state.focus);
        if (index >= 0 && frameAt(index).status == Frame::Status::Ready)
            return index;
        m_state.focus = {};
    }
    std::int32_t yielding = -1;
    for (std::int32_t index = 0; index < frameCount(); ++index) {
        if (frameAt(index).status == Frame::Status::Ready)
            return index;
        if (yielding < 0 && frameAt(index).status == Frame::Status::Yielding)
            yielding = index;
    }
    if (yielding >= 0)
        frameAt(yielding).status = Frame::Status::Ready;
    return yielding;
}

std::int32_t Machine::innermostFrame(TrailId trail) const
{
    std::int32_t index = frameCount() - 1;
    while (index >= 0 && m_state.frames[index].trail != trail)
        --index;
    return index;
}

bool Machine::isRunBy(std::int32_t index, Op op) const
{
    const std::int32_t parent = m_state.frames[index].parent;
    return parent >= 0 && m_program->code[m_state.frames[parent].next - 1].op == op;
}

Frame& Machine::keeperOfAnswers(std::int32_t index)
{
    while (!frameAt(index).keepsAnswers && frameAt(index).parent >= 0)
        index = frameAt(index).parent;
    return frameAt(index);
}

Frame& Machine::insertFrame(std::int32_t index, std::int32_t routine)
{
    Frame frame{.routine = routine, .next = m_program->routines[routine].entry};
    if (!m_spareFrames.empty()) {
        Frame& spare = m_spareFrames.back();
        frame.values = std::move(spare.values);
        frame.candidates = std::move(spare.candidates);
        frame.answers = std::move(spare.answers);
        frame.candidates.clear();
        frame.answers.clear();
        m_spareFrames.pop_back();
    }
    frame.values = m_program->routines[routine].initialValues;
    for (std::int32_t later = index; later < frameCount(); ++later)
        frameAt(later).parent += std::int32_t{frameAt(later).parent >= index};
    return *m_state.frames.insert(m_state.frames.begin() + index, std::move(frame));
}

/// Trails that forked inside a call from the removed frame go on alone.
void Machine::removeFrame(std::int32_t index)
{
    m_spareFrames.push_back(std::move(frameAt(index)));
    m_state.frames.erase(m_state.frames.begin() + index);
    for (std::int32_t later = index; later < frameCount(); ++later) {
        std::int32_t& parent = frameAt(later).parent;
        parent = parent == index ? -1 : parent - std::int32_t{parent > index};
    }
}

TrailId Machine::beginTrail(Frame& frame, TrailId from)
{
    m_state.lastTrail = TrailId{static_cast<std::int32_t>(m_state.lastTrail) + 1};
    frame.trail = m_state.lastTrail;
    if (m_observer)
        m_observer->trailBegan(frame.trail, from);
    return frame.trail;
}

Stop Machine::runRoutine(std::int32_t index, const Instruction& instruction)
{
    const Routine& routine = m_program->routines[instruction.a];
    // A call is expensive enough to count as several iterations of a loop.
    m_loopsUnasked += 10;
    if (!spend(frameAt(index), std::ssize(routine.initialValues) + frameCount()))
        return Stop::Switch;
    if (m_state.frames.size() >= maxFrames)
        return pause(frameAt(index), Fault::TooManyTrails);

    // A call takes its caller's place in the order of age.
    const bool isCall = instruction.op != Op::Spawn;
    Frame& callee = insertFrame(isCall ? index + 1 : frameCount(), instruction.a);
    Frame& caller = frameAt(index);
    std::ranges::copy(std::span(caller.values).last(routine.parameters),
                      callee.values.begin() + Frame::FirstParameter);
    caller.drop(routine.parameters);
    callee.slot(Frame::Subject) = caller.pop();
    if (!isCall) {
        beginTrail(callee, caller.trail);
        return Stop::Switch;
    }
    callee.trail = caller.trail;
    callee.parent = index;
    caller.status = Frame::Status::Calling;
    if (instruction.op == Op::Fire)
        return Stop::Switch;
    if (m_observer)
        m_observer->calling(caller);
    const bool sameSubject = routine.subjectTable == m_program->routines[caller.routine].subjectTable &&
                             callee.slot(Frame::Subject) == caller.slot(Frame::Subject);
    callee.keepsAnswers = routine.subjectTable >= 0 && !sameSubject;
    caller.slot(Frame::CallOutcome) = none;
    caller.slot(Frame::CallReached) = 0;
    return Stop::Switch;
}

Stop Machine::branch(std::int32_t index, Address address)
{
    if (Value& taken = frameAt(index).top(); taken == none) {
        taken = address;
        return Stop::No;
    }
    if (m_state.frames.size() >= maxFrames)
        return pause(frameAt(index), Fault::TooManyTrails);
    if (isRunBy(index, Op::RunPass))
        handBackLocals(index);
    Frame& copy = insertFrame(frameCount(), frameAt(index).routine);
    copy = frameAt(index);
    copy.drop(1);
    copy.next = address;
    beginTrail(copy, frameAt(index).trail);
    return Stop::Switch;
}

Stop Machine::sleep(std::int32_t index)
{
    Frame& frame = frameAt(index);
    --frame.next;
    frame.status = Frame::Status::Waiting;
    wake(frame);
    for (std::int32_t within = index; within >= 0; within = frameAt(within).parent)
        frameAt(within).answers.clear();
    markPasses(index);
    return Stop::Switch;
}

void Machine::releaseCaller(std::int32_t caller)
{
    if (caller >= 0 && std::ranges::find(m_state.frames, caller, &Frame::parent) == m_state.frames.end())
        frameAt(caller).status = Frame::Status::Ready;
}

Stop Machine::finish(std::int32_t index)
{
    Frame& frame = frameAt(index);
    const TrailId trail = frame.trail;
    const std::int32_t parent = frame.parent;
    if (isRunBy(index, Op::RunPass))
        handBackLocals(index);
    if (parent >= 0 && !isRunBy(index, Op::Fire)) {
        Frame& caller = frameAt(parent);
        if (const Value outcome = frame.slot(Frame::OwnOutcome); outcome != none)
            caller.slot(Frame::CallOutcome) = caller.slot(Frame::OwnOutcome) = outcome;
        caller.slot(Frame::CallReached) |= frame.slot(Frame::OwnReached);
        caller.slot(Frame::OwnReached) |= frame.slot(Frame::OwnReached);
    }
    const bool trailGoesOn = trail == TrailId{} || (parent >= 0 && frameAt(parent).trail == trail);
    if (m_observer && !trailGoesOn) {
        --frame.next;
        m_observer->trailFinishing(frame);
    }
    removeFrame(index);
    releaseCaller(parent);
    if (m_observer && !trailGoesOn)
        m_observer->trailEnded(trail);
    return Stop::Switch;
}

} // namespace clockmaker::engine
