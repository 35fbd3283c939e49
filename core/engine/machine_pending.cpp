// Putting changes off, and landing them.

#include "core/engine/frame_operations.h"
#include "core/engine/machine.h"
#include "core/engine/pending.h"

#include <utility>

namespace clockmaker::engine {

Stop Machine::putOff(Frame& frame, const Instruction& instruction)
{
    constexpr std::int64_t movedAtOnce = 8;
    if (!spend(frame, std::ssize(m_state.pending) / movedAtOnce))
        return Stop::Switch;
    const bool isSet = instruction.op == Op::SetLater;
    const Value value = frame.pop();
    const bool addsNone = !isSet && (frame.pop() == none || value == none);
    const Value record = frame.pop();
    if (addsNone || (instruction.a >= 0 && record == none))
        return pause(frame, Fault::NoValue);
    m_ways.forget(pendingChangesBit);
    return engine::putOff(*m_program, m_state, {instruction.c, isSet, record, value})
               ? Stop::No
               : pause(frame, Fault::Overflow);
}

void Machine::loadComing(Frame& frame, const Instruction& instruction)
{
    combine(frame, [&](Value record, Value present) {
        const PendingChange* change = pendingChange(m_state, instruction.c, record);
        return change ? landedValue(*m_program, *change, present) : present;
    });
}

bool Machine::land()
{
    return landFor({});
}

bool Machine::landFor(TrailId trail)
{
    if (m_state.pending.empty())
        return false;
    m_work += std::ssize(m_state.pending);
    m_landing.swap(m_state.pending);
    // Each change is left holding the value that it replaced.
    for (PendingChange& change : m_landing) {
        const DeferredValue& target = m_program->deferred[change.deferred];
        Value& value = target.table < 0 ? m_state.globals[target.slot]
                                        : m_state.tables[target.table].cell(change.record, target.slot);
        change.value = std::exchange(value, landedValue(*m_program, change, value));
    }
    m_ways.forget();
    for (const PendingChange& change : m_landing)
        noteLanding(trail, change);
    m_landing.clear();
    return true;
}

void Machine::noteLanding(TrailId trail, const PendingChange& landed)
{
    const DeferredValue& target = m_program->deferred[landed.deferred];
    const bool isCell = target.table >= 0;
    if (!m_observer || target.site == Site{} ||
        (isCell && m_state.tables[target.table].cell(landed.record, RecordTable::Present) == 0))
        return;
    const bool isHidden =
        !target.hidden.code.empty() && evaluate(target.hidden, {&landed.record, isCell ? 1U : 0U}) != 0;
    m_observer->noted({target.site, trail, presentValue(*m_program, m_state, landed), landed.value,
                       landed.record, isHidden});
}

} // namespace clockmaker::engine
