// The turn sequence, calls, forks and waits.

#include "core/analysis/ranges/range_interpreter.h"

namespace clockmaker::ranges {
namespace {

constexpr int patienceBetweenTrails = 4;
/// Higher than usual, since each caller may widen a routine's ranges even without a loop.
constexpr int patienceWithCalls = 16;

} // namespace

using engine::Frame;
using engine::Op;

void RangeInterpreter::beginPlay(const RangeState& dealt)
{
    enter(frameOf(m_program.opening, dealt.globals), true);
    for (const int flow : m_play.loneFlows)
        startByHand(flow, dealt.globals);
}

RangeState RangeInterpreter::frameOf(std::int32_t routine, std::vector<Range> globals) const
{
    RangeState state{.routine = routine, .globals = std::move(globals)};
    for (const engine::Value value : m_program.routines[routine].initialValues)
        state.values.push_back({Range::of(value)});
    return state;
}

void RangeInterpreter::startByHand(std::int32_t flow, std::vector<Range> globals)
{
    const FlowSymbol& symbol = m_play.symbols.flows[flow];
    RangeState state = frameOf(flow, std::move(globals));
    if (symbol.subjectTable >= 0)
        state.values[Frame::Subject].range = Range::between(0, engine::maxRecords);
    for (const ValueSymbol& parameter : symbol.parameters)
        state.values[parameter.slot].range = declared(parameter);
    enter(std::move(state), true);
}

void RangeInterpreter::enter(RangeState callee, bool isTrail)
{
    const std::int32_t routine = callee.routine;
    if (isTrail && m_trails.insert(routine).second && !m_exits[routine].ranges.empty())
        letOthersRun(m_exits[routine].ranges);
    arrive(std::move(callee), m_program.routines[routine].entry, patienceWithCalls);
}

void RangeInterpreter::passGate(RangeState& state, const Gate& gate)
{
    if (!assume(state, pop(state), Range::of(1)))
        return;
    if (gate.flow >= 0) {
        startByHand(gate.flow, state.globals);
        return;
    }
    if (gate.clock == 0)
        land(state);
    const std::int32_t global = m_outline.turnGlobal(gate.clock);
    state.globals[global] = calculated(Op::Add, state.globals[global], Range::of(1));
    absorb(m_storedGlobals[global], state.globals[global]);
    const std::int32_t sequence = m_program.clocks[gate.clock].sequence;
    const bool testsTriggers = gate.clock == 0 && m_program.afterLanding >= 0;
    if (testsTriggers)
        enter(frameOf(m_program.afterLanding, state.globals), true);
    // Triggers, and the trails that the tick wakes, go before the phases.
    const bool othersGoFirst = testsTriggers || !m_program.waits.empty();
    if (sequence < 0 || othersGoFirst)
        letOthersRun(state.globals);
    if (sequence >= 0)
        enter(frameOf(sequence, othersGoFirst ? read(m_between) : state.globals), true);
}

void RangeInterpreter::letOthersRun(const std::vector<Range>& globals)
{
    bool grew = m_between.ranges.empty();
    m_between.ranges.resize(m_outline.globalCount());
    for (std::size_t global = 0; global < m_between.ranges.size(); ++global)
        grew |= absorb(m_between.ranges[global], globals[global],
                       {patienceBetweenTrails, &m_hints.globals[global]});
    if (!grew)
        return;
    followAgain(m_between);
    for (const auto& [last, gate] : m_gates)
        arrive({.routine = m_program.buildDecks, .globals = m_between.ranges}, gate.entry, -1);
}

bool RangeInterpreter::resumeAfterOthers(RangeState& state)
{
    state.globals = read(m_between);
    state.forget(m_derivations, [](const Derivation& part) {
        return part.op == Op::LoadGlobal || part.op == Op::LoadCell || part.op == Op::Ask || isWay(part);
    });
    state.forgetPiles();
    takeSharedLocals(state);
    return !state.globals.empty();
}

/// A sequence yields only to the flow that it has just started, which runRoutine() has followed.
bool RangeInterpreter::yield(RangeState& state)
{
    if (const auto gate = m_gates.find(m_address); gate != m_gates.end())
        passGate(state, gate->second);
    else if (state.routine == m_program.buildDecks)
        beginPlay(state);
    return state.routine != m_program.buildDecks;
}

void RangeInterpreter::sleep(RangeState& state, std::int32_t wait)
{
    letOthersRun(state.globals);
    resumeAfterOthers(state);
    state.silence.request();
    for (const engine::WaitBranch& each : m_program.waits[wait]) {
        if (each.event >= 0)
            branch(state, each.then);
    }
}

bool RangeInterpreter::runRoutine(RangeState& state, const Instruction& instruction)
{
    const std::int32_t routine = instruction.a;
    const RoutineEffects& effects = m_outline.routines[routine];
    const bool isAlongside = instruction.op == Op::Spawn && m_code[m_address + 1].op != Op::Yield;
    if (state.silence.isSilentFromStart() && instruction.op != Op::Fire &&
        (routine == state.routine || effects.ownCallees.contains(state.routine)))
        notePossibleFault({Fault::TooManyTrails});
    // Records that each add a record double their number.
    if (state.candidates.mayHold() &&
        effects.growingTables.contains(m_program.routines[routine].subjectTable))
        notePossibleFault({Fault::TooManyRecords});

    RangeState callee = frameOf(routine, isAlongside ? read(m_between) : state.globals);
    for (std::int32_t index = m_program.routines[routine].parameters; index-- > 0;)
        callee.values[Frame::FirstParameter + index].range = pop(state).range;
    callee.values[Frame::Subject].range = pop(state).range;
    if (!callee.globals.empty())
        enter(std::move(callee), isAlongside || effects.sharesPlay);
    if (isAlongside)
        return true;
    if (instruction.op == Op::Spawn && effects.sharesPlay)
        return resumeAfterOthers(state);
    return returnFrom(state, routine);
}

bool RangeInterpreter::returnFrom(RangeState& state, std::int32_t callee)
{
    const RoutineEffects& effects = m_outline.routines[callee];
    const std::vector<Range>& exit = read(m_exits[callee]);
    if (exit.empty() || (effects.sharesPlay && !resumeAfterOthers(state)))
        return false;
    for (const std::int32_t global : effects.globals) {
        if (!effects.sharesPlay)
            state.globals[global] = exit[global];
        if (m_outline.countingGlobals.contains(global))
            state.silence.setBack(bitOf({Op::LoadGlobal, global}));
    }
    state.forget(m_derivations, [&effects](const Derivation& part) {
        return (part.op == Op::LoadGlobal && effects.globals.contains(part.a)) ||
               (part.op == Op::LoadCell && effects.columns.contains({part.a, part.b})) ||
               (part.op == Op::LoadSlot && part.a == Frame::CallOutcome) || part.op == Op::Ask || isWay(part);
    });
    for (const auto& [tally, rises] : m_hints.tallies) {
        if (effects.columns.contains(tally) || effects.growingTables.contains(tally.first))
            state.silence.setBack(bitOf({Op::LoadCell, tally.first, tally.second}));
    }
    if (effects.movesCards)
        state.forgetPiles();
    if (m_code[m_address].op != Op::Fire) {
        const Range& outcome = exit[m_outline.globalCount()];
        state.values[Frame::CallOutcome].range = outcome;
        absorb(state.values[Frame::OwnOutcome].range, outcome.numbers());
    }
    if (!exit.back().mayHold())
        state.silence.request();
    else if (repeatsTooOften(state))
        notePossibleFault({Fault::EndlessLoop});
    return true;
}

void RangeInterpreter::finish(const RangeState& state)
{
    const bool isSilent = state.silence.isSilentFromStart();
    Summary& exit = m_exits[state.routine];
    exit.ranges.resize(state.globals.size() + 2);
    bool grew = absorb(exit.ranges[state.globals.size()], state.values[Frame::OwnOutcome].range);
    grew |= absorb(exit.ranges.back(), Range::yesOrNo(isSilent, !isSilent));
    for (std::size_t global = 0; global < state.globals.size(); ++global)
        grew |=
            absorb(exit.ranges[global], state.globals[global], {patienceWithCalls, &m_hints.globals[global]});
    if (grew)
        followAgain(exit);
    // The opening runs on into the main clock's sequence, so the two cannot be told apart.
    if (m_trails.contains(state.routine) || state.routine >= m_compiled.symbols.flows.size())
        letOthersRun(state.globals);
}

/// The value on top is none until a jump has held.
void RangeInterpreter::fork(RangeState& state, Address address)
{
    const Range taken = pop(state).range;
    if (taken.mayBeNone)
        branch(state, address);
    if (taken.hasNumbers())
        handBackLocals(state);
    if (RangeState forked = state; taken.hasNumbers() && resumeAfterOthers(forked))
        branch(std::move(forked), address);
    state.values.push_back({Range::of(1)});
}

} // namespace clockmaker::ranges
