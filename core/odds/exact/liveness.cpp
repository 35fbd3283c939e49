#include "core/odds/exact/liveness.h"

#include "core/engine/instruction_table.h"

#include <numeric>
#include <utility>

namespace clockmaker::odds {
namespace {

std::uint64_t bitOf(engine::Value index)
{
    return index < 64 ? std::uint64_t{1} << index : 0;
}

} // namespace

Liveness::Liveness(const engine::Program& program)
    : m_live(program.code.size()), m_hasManyQuestions(program.questions.size() > 64)
{
    std::vector<std::vector<engine::Successor>> successors(program.code.size());
    std::vector<std::vector<engine::Address>> dependants(program.code.size());
    std::vector<engine::Address> pending(program.code.size());
    std::iota(pending.begin(), pending.end(), 0);
    for (const engine::Address address : pending) {
        successors[address] = engine::successorsOf(program, address);
        for (const engine::Successor& next : successors[address])
            dependants[next.address].push_back(address);
        if (const int callee = engine::infoOf(program, program.code[address]).awaitedCallee(); callee >= 0)
            dependants[program.routines[callee].entry].push_back(address);
    }
    while (!pending.empty()) {
        const engine::Address address = pending.back();
        pending.pop_back();
        Live after;
        for (const engine::Successor& next : successors[address]) {
            after.slotBits |= m_live[next.address].slotBits;
            after.questionBits |= m_live[next.address].questionBits;
        }
        if (const Live live = liveBefore(program, address, after);
            std::exchange(m_live[address], live) != live)
            pending.insert(pending.end(), dependants[address].begin(), dependants[address].end());
    }
}

Liveness::Live Liveness::liveBefore(const engine::Program& program, engine::Address address, Live after) const
{
    const engine::InstructionInfo info = engine::infoOf(program, program.code[address]);
    Live live = after;
    if (info.writes(engine::StatePart::Slot))
        live.slotBits &= ~bitOf(info.access.location.index);
    if (info.reads(engine::StatePart::Slot))
        live.slotBits |= bitOf(info.access.location.index);
    if (info.reads(engine::StatePart::Answer))
        live.questionBits |= bitOf(info.access.location.index);
    if (info.awaitedCallee() >= 0)
        live.questionBits |= m_live[program.routines[info.callee].entry].questionBits;
    return live;
}

} // namespace clockmaker::odds
