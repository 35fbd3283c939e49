// The commands that a driver gives the machine.

#include "core/engine/machine.h"

#include "core/engine/frame_operations.h"

#include <algorithm>
#include <utility>

namespace clockmaker::engine {

Machine::Machine(const Program& program, Observer* observer)
    : m_program(&program), m_observer(observer), m_state(program.initial)
{}

void Machine::setState(const State& state)
{
    // Frames are recycled through the spares, so that their buffers are reused.
    while (m_state.frames.size() > state.frames.size())
        removeFrame(frameCount() - 1);
    while (m_state.frames.size() < state.frames.size())
        insertFrame(frameCount(), m_program->opening);
    m_state = state;
    resetLoopCounts();
}

void Machine::buildDecks()
{
    runAside(m_program->buildDecks);
}

void Machine::runAside(std::int32_t routine)
{
    if (routine < 0)
        return;
    m_scratch.next = m_program->routines[routine].entry;
    m_scratch.values = m_program->routines[routine].initialValues;
    m_scratch.candidates.clear();
    m_ways.forget();
    resetLoopCounts();
    execute(m_scratch, -1, m_program->code.data());
}

void Machine::beginGame()
{
    runAside(m_program->primeTriggers);
    insertFrame(frameCount(), m_program->opening);
    resetLoopCounts();
}

TrailId Machine::start(std::int32_t routine, Value subject, std::span<const Value> parameters,
                       std::optional<Address> from)
{
    if (m_state.over || m_state.frames.size() >= maxFrames)
        return {};
    runAside(m_program->primeTriggers);
    Frame& frame = insertFrame(frameCount(), routine);
    frame.slot(Frame::Subject) = subject;
    const auto given = std::min<std::size_t>(parameters.size(), m_program->routines[routine].parameters);
    std::ranges::copy(parameters.first(given), frame.values.begin() + Frame::FirstParameter);
    frame.next = from.value_or(frame.next);
    resetLoopCounts();
    return beginTrail(frame, {});
}

void Machine::abandon()
{
    m_state.over = true;
    m_workAllowed = 0;
}

const Request& Machine::run(Roller* roller)
{
    m_roller = roller;
    m_ways.forget();
    for (std::int32_t index = frameToRun(); index >= 0; index = frameToRun()) {
        if (execute(frameAt(index), index, m_program->code.data()) == Stop::Request)
            return m_request;
    }
    request(-1, m_state.over ? Request::Kind::Nothing : Request::Kind::NextTurn, {});
    return m_request;
}

void Machine::nextTurn(std::int32_t clock, TurnOptions options)
{
    if (m_state.over)
        return;
    if (clock == 0 && land() && m_program->afterLanding >= 0 && m_state.frames.size() < maxFrames)
        insertFrame(0, m_program->afterLanding);
    ++m_state.turns[clock];
    if (clock == 0)
        m_state.turnAnswers.clear();
    for (Frame& frame : m_state.frames) {
        if (frame.status != Frame::Status::Waiting)
            continue;
        const std::vector<WaitBranch>& branches = m_program->waits[m_program->code[frame.next].a];
        if (std::ranges::find(branches, clock, &WaitBranch::clock) == branches.end())
            continue;
        frame.status = Frame::Status::Ready;
        frame.wokenBy = clock;
        frame.assumesEvents = options.assumeEvents;
        ++frame.next;
    }
    const std::int32_t sequence = m_program->clocks[clock].sequence;
    if (options.runPhases && sequence >= 0 && m_state.frames.size() < maxFrames)
        insertFrame(frameCount(), sequence).status = Frame::Status::Yielding;
    resetLoopCounts();
}

bool Machine::reportEvent(TrailId trail, std::int32_t event)
{
    const std::int32_t index = innermostFrame(trail);
    if (index < 0 || event < 0 || frameAt(index).status != Frame::Status::Waiting)
        return false;
    Frame& frame = frameAt(index);
    const std::vector<WaitBranch>& branches = m_program->waits[m_program->code[frame.next].a];
    const auto branch = std::ranges::find(branches, event, &WaitBranch::event);
    if (branch == branches.end())
        return false;
    frame.status = Frame::Status::Ready;
    frame.next = branch->then;
    return focus(trail);
}

bool Machine::close(TrailId trail)
{
    if (innermostFrame(trail) < 0)
        return false;
    std::int32_t caller = -1;
    for (std::int32_t index = frameCount() - 1; index >= 0; --index) {
        if (frameAt(index).trail == trail) {
            caller = frameAt(index).parent;
            removeFrame(index);
        }
    }
    releaseCaller(caller);
    if (m_observer && trail != TrailId{})
        m_observer->trailEnded(trail);
    resetLoopCounts();
    return true;
}

bool Machine::focus(TrailId trail)
{
    const std::int32_t index = innermostFrame(trail);
    if (index < 0 || frameAt(index).status != Frame::Status::Ready)
        return false;
    m_state.focus = trail;
    resetLoopCounts();
    return true;
}

bool Machine::redirect(TrailId trail, Address address)
{
    const std::int32_t index = innermostFrame(trail);
    if (index < 0 || trail == TrailId{} || frameAt(index).status == Frame::Status::Calling)
        return false;
    Frame& frame = frameAt(index);
    frame.next = address;
    frame.status = Frame::Status::Ready;
    frame.fault = Fault::None;
    frame.faultValue = 0;
    frame.concealing = false;
    wake(frame);
    frame.values.resize(m_program->routines[frame.routine].initialValues.size());
    forgetCandidates(frame);
    return focus(trail);
}

void Machine::endGame()
{
    while (!m_state.frames.empty())
        close(m_state.frames.back().trail);
    m_state.focus = {};
    m_state.over = true;
}

std::optional<Value> Machine::evaluate(const Query& query, std::span<const Value> arguments)
{
    constexpr std::int64_t briefQuery = 20'000;
    m_scratch.next = 0;
    m_scratch.fault = Fault::None;
    m_scratch.concealing = false;
    m_scratch.values.assign(arguments.begin(), arguments.end());
    m_scratch.candidates.clear();
    m_ways.forget();
    const std::int64_t loops = std::exchange(m_loopsUnasked, 0);
    const std::int64_t before = m_work;
    const std::int64_t allowed =
        std::exchange(m_workAllowed, before + std::max(maxWorkUnasked - m_queryWork, briefQuery));
    execute(m_scratch, -1, query.code.data());
    m_queryWork += m_work - before;
    m_workAllowed = allowed + (m_work - before);
    m_loopsUnasked = loops;
    return m_scratch.fault == Fault::None && !m_scratch.concealing ? std::optional(m_scratch.values.back())
                                                                   : std::nullopt;
}

void Machine::resetLoopCounts()
{
    m_stepsUnasked = m_loopsUnasked = m_queryWork = 0;
    m_workAllowed = m_work + maxWorkUnasked;
}

} // namespace clockmaker::engine
