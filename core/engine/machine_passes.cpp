// The frames of a loop's passes, and of triggers.

#include "core/engine/frame_operations.h"
#include "core/engine/machine.h"

#include <algorithm>
#include <utility>

namespace clockmaker::engine {

Stop Machine::runPass(std::int32_t index, const Instruction& instruction)
{
    m_loopsUnasked += 10;
    if (!spend(frameAt(index), std::ssize(frameAt(index).values) + frameCount()))
        return Stop::Switch;
    if (m_state.frames.size() >= maxFrames)
        return pause(frameAt(index), Fault::TooManyTrails);

    Frame& pass = insertFrame(index + 1, frameAt(index).routine);
    Frame& loop = frameAt(index);
    std::copy_n(loop.values.begin(), pass.values.size(), pass.values.begin());
    pass.slot(Frame::OwnOutcome) = loop.slot(Frame::CallOutcome) = none;
    pass.slot(Frame::OwnReached) = loop.slot(Frame::CallReached) = 0;
    pass.next = instruction.a;
    pass.trail = loop.trail;
    pass.parent = index;
    pass.keepsAnswers = false;
    loop.status = Frame::Status::Calling;
    if (m_observer)
        m_observer->calling(loop);
    return Stop::Switch;
}

/// A trail of a pass does this when it forks and when it ends, so that whatever differs from its parent is a
/// change of its own.
void Machine::handBackLocals(std::int32_t index)
{
    const Frame& pass = frameAt(index);
    const std::size_t slots = m_program->routines[pass.routine].initialValues.size();
    for (std::size_t slot = Frame::FirstParameter; slot < slots; ++slot) {
        if (pass.values[slot] != frameAt(pass.parent).values[slot])
            shareLocal(pass.parent, slot, pass.values[slot]);
    }
}

/// Sets it in a frame, and in those of its passes that have not changed it themselves.
void Machine::shareLocal(std::int32_t index, std::size_t slot, Value value)
{
    const Value before = std::exchange(frameAt(index).values[slot], value);
    m_work += frameCount() - index;
    for (std::int32_t child = index + 1; child < frameCount(); ++child) {
        if (frameAt(child).parent == index && isRunBy(child, Op::RunPass) &&
            frameAt(child).values[slot] == before)
            shareLocal(child, slot, value);
    }
}

/// After a wait has cleared the answers: those given from now on are still about the passes that the frame
/// is in. The outermost is marked first.
void Machine::markPasses(std::int32_t index)
{
    const std::int32_t parent = frameAt(index).parent;
    if (parent < 0)
        return;
    markPasses(parent);
    if (isRunBy(index, Op::RunPass))
        noteFind(parent, m_program->code[frameAt(parent).next - 1]);
}

Stop Machine::fire(std::int32_t index, const Instruction& instruction)
{
    int depth = 0;
    for (std::int32_t within = index; within >= 0; within = frameAt(within).parent)
        depth += int{isRunBy(within, Op::Fire)};
    return depth < maxTriggerDepth ? runRoutine(index, instruction)
                                   : pause(frameAt(index), Fault::EndlessTriggers);
}

} // namespace clockmaker::engine
