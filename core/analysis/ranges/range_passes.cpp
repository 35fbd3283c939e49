// Loops that are drawn in place, and whatever else is repeated. A pass is followed as part of its Each's
// frame.

#include "core/analysis/ranges/range_interpreter.h"

namespace clockmaker::ranges {
namespace {

constexpr int patienceWithPasses = 4;

bool isTooManyPasses(const Range& times)
{
    constexpr double turnsOfLongGame = 100;
    constexpr double stepsOfLongFlow = 10;
    return (times.high == unbounded ? times.pace * turnsOfLongGame : times.high) * stepsOfLongFlow >
           engine::maxStepsUnasked;
}

} // namespace

using engine::Frame;
using engine::Op;

StepId RangeInterpreter::currentStep() const
{
    return m_address < std::ssize(m_program.code) ? m_compiled.site(m_code[m_address].site).place.step
                                                  : StepId{};
}

void RangeInterpreter::runPass(RangeState& state, Address body)
{
    Summary& loop = m_loops[m_address + 1];
    loop.ranges.resize(2);
    bool grew = absorb(loop.ranges.front(), pop(state).range, {patienceWithPasses});
    grew |= absorb(loop.ranges.back(), std::exchange(state.candidates, Range::of(0)));
    if (grew)
        followAgain(loop);
    branch(std::move(state), body);
}

void RangeInterpreter::endPass(RangeState& state, Address resume)
{
    const std::vector<Range> loop = read(m_loops[resume]);
    if (loop.empty())
        return;
    if (m_outline.forkingLoops.contains(currentStep())) {
        handBackLocals(state);
        letOthersRun(state.globals);
        resumeAfterOthers(state);
    }
    // Coming to a step again in the next pass is not going round a loop.
    const QSet<StepId> body = m_outline.bodies.value(m_compiled.site(m_code[resume].site).place.step);
    state.silence.endRounds(
        [&](Address step) { return body.contains(m_compiled.site(m_code[step].site).place.step); });

    state.forget(m_derivations, [](const Derivation& part) {
        return part.op == Op::LoadSlot && part.a == Frame::CallOutcome;
    });
    state.values[Frame::CallOutcome].range =
        state.values[Frame::OwnOutcome].range.joinedWith(Range::of(engine::none));
    state.values.push_back({loop.front()});
    state.candidates = loop.back();
    branch(std::move(state), resume);
}

/// A flow that is run again and again is left to repeatsTooOften(), which knows whether it makes requests.
void RangeInterpreter::countOffPass(const RangeState& state)
{
    const std::uint32_t finder = m_code[m_address].finder;
    const bool isEffect = finder != currentStep().value;
    if ((isEffect || m_outline.bodies.contains(currentStep())) &&
        isTooManyPasses(state.values.end()[-2].range))
        notePossibleFault({Fault::EndlessLoop});
}

/// An Each that runs a flow a number of times goes back to test that number, which is on top of the stack.
bool RangeInterpreter::repeatsTooOften(const RangeState& state) const
{
    const Instruction& next = m_code[m_address + 1];
    return next.op == Op::Jump && next.a <= m_address && m_code[next.a].op == Op::LoadSlot &&
           isTooManyPasses(state.values.back().range);
}

void RangeInterpreter::handBackLocals(const RangeState& state)
{
    const StepId loop = m_outline.forkingLoops.value(currentStep());
    if (!loop)
        return;
    Summary& locals = m_sharedLocals[loop];
    locals.ranges.resize(m_program.routines[state.routine].initialValues.size());
    bool grew = false;
    for (std::size_t slot = 0; slot < locals.ranges.size(); ++slot)
        grew |= absorb(locals.ranges[slot], state.values[slot].range, {patienceWithPasses});
    if (grew)
        followAgain(locals);
}

void RangeInterpreter::takeSharedLocals(RangeState& state)
{
    const StepId loop = m_outline.forkingLoops.value(currentStep());
    if (!loop)
        return;
    const std::vector<Range>& locals = read(m_sharedLocals[loop]);
    const auto count = static_cast<std::int32_t>(locals.size());
    state.forget(m_derivations,
                 [count](const Derivation& part) { return part.op == Op::LoadSlot && part.a < count; });
    for (std::int32_t slot = 0; slot < count; ++slot)
        state.values[slot] = {state.values[slot].range.joinedWith(locals[slot])};
}

} // namespace clockmaker::ranges
