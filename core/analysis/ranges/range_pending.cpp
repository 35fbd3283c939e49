// Changes that are put off. A global's is followed along each path. A column has one range for all of play,
// so its changes count from the moment that they are put off.

#include "core/analysis/ranges/range_interpreter.h"

namespace clockmaker::ranges {
namespace {

using engine::Op;

Range heldWithin(const Range& range, const engine::DeferredValue& target)
{
    Range held = range.numbers();
    if (held.hasNumbers() && target.least > -engine::largestNumber)
        held = calculated(Op::Most, held, Range::of(target.least));
    if (held.hasNumbers() && target.most < engine::largestNumber)
        held = calculated(Op::Least, held, Range::of(target.most));
    held.mayBeNone = range.mayBeNone;
    return held;
}

} // namespace

bool RangeInterpreter::putOff(RangeState& state, const Instruction& instruction)
{
    const bool adds = instruction.op == Op::AddLater;
    Operand given = pop(state);
    if (adds) {
        if (Operand present = pop(state); !needValue(state, given) || !needValue(state, present))
            return false;
    }
    const engine::DeferredValue& target = m_program.deferred[instruction.c];
    if (Operand record = pop(state); target.table >= 0 && !needValue(state, record))
        return false;

    Range result = given.range;
    const auto [isSet, value, sum] = m_outline.pendingGlobals(instruction.c);
    if (target.table >= 0) {
        // Several Adds are summed, so what the rule knew of this cell does not bound the result.
        const Derivation cell{Op::LoadCell, target.table, target.slot};
        if (adds)
            result =
                calculated(Op::Add, loaded(read(column(target.table, target.slot)).front(), cell), result);
        putInColumn(target.table, target.slot, stored(heldWithin(result, target), cell));
    } else if (adds) {
        const Range& earlier = state.globals[sum];
        result = calculated(Op::Add, earlier.mayBeNone ? earlier.numbers().joinedWith(Range::of(0)) : earlier,
                            result);
        state.globals[sum] = result;
    } else {
        const bool mayLose = target.clash != engine::DeferredValue::Clash::Last;
        state.globals[value] = mayLose ? result.joinedWith(state.globals[value]) : result;
        state.globals[isSet] = Range::of(1);
    }
    if (adds && result.mayOverflow())
        notePossibleFault({Fault::Overflow});
    state.forget(m_derivations, isWay);
    return true;
}

Range RangeInterpreter::coming(const RangeState& state, std::int32_t deferred, const Range& present) const
{
    const auto [isSet, value, sum] = m_outline.pendingGlobals(deferred);
    const engine::DeferredValue& target = m_program.deferred[deferred];
    const Range set = heldWithin(state.globals[value], target);
    if (!state.globals[isSet].has(0))
        return set;
    Range added = heldWithin(calculated(Op::Add, present, state.globals[sum]), target);
    added.mayBeNone = present.mayBeNone;
    return set.joinedWith(state.globals[sum].mayBeNone ? added.joinedWith(present) : added);
}

void RangeInterpreter::loadComing(RangeState& state, const Instruction& instruction)
{
    Range value = pop(state).range;
    drop(state, 1);
    if (instruction.c >= 0 && instruction.a >= 0)
        value = value.joinedWith(read(column(instruction.a, instruction.b)).front());
    else if (instruction.c >= 0)
        value = coming(state, instruction.c, value);
    state.values.push_back({value});
}

void RangeInterpreter::land(RangeState& state)
{
    for (std::int32_t deferred = 0; deferred < std::ssize(m_program.deferred); ++deferred) {
        const engine::DeferredValue& target = m_program.deferred[deferred];
        if (target.table >= 0) {
            state.forget(m_derivations, [&target](const Derivation& part) {
                return (part.op == Op::LoadCell && part.a == target.table && part.b == target.slot) ||
                       isWay(part);
            });
            state.silence.setBack(bitOf({Op::LoadCell, target.table, target.slot}));
            continue;
        }
        const Derivation global{Op::LoadGlobal, target.slot};
        const auto [isSet, value, sum] = m_outline.pendingGlobals(deferred);
        store(state, global, {coming(state, deferred, loaded(state.globals[target.slot], global))}, {});
        state.globals[isSet] = Range::of(0);
        state.globals[value] = {};
        state.globals[sum] = Range::of(engine::none);
    }
}

} // namespace clockmaker::ranges
