#include "core/odds/exact/liveness.h"

#include <numeric>
#include <utility>

namespace clockmaker::odds {
namespace {

using engine::Op;

std::uint64_t bitOf(engine::Value index)
{
    return index < 64 ? std::uint64_t{1} << index : 0;
}

/// Visits every address that the same frame can go to next.
template <class Visit>
void forEachSuccessor(const engine::Program& program, engine::Address address, Visit visit)
{
    const engine::Instruction& instruction = program.code[address];
    switch (instruction.op) {
    case Op::Finish:
    case Op::Fail: return;
    case Op::Jump: visit(instruction.a); return;
    case Op::LookUp:
        for (const engine::Band& band : program.rollTables[instruction.a]) {
            if (band.row >= 0)
                visit(band.row);
        }
        return;
    case Op::JumpIf:
    case Op::JumpUnless:
    case Op::NextRecord:
    case Op::NextCandidate:
    case Op::Recall:
    case Op::Branch: visit(instruction.a); break;
    case Op::TakeBranch:
        for (engine::Address earlier = address - 1;
             earlier >= 0 && program.code[earlier].op != Op::TakeBranch; --earlier) {
            if (program.code[earlier].op == Op::Branch)
                visit(program.code[earlier].a);
        }
        break;
    default: break;
    }
    if (address + 1 < std::ssize(program.code))
        visit(address + 1);
}

} // namespace

Liveness::Liveness(const engine::Program& program)
    : m_live(program.code.size()), m_hasManyQuestions(program.questions.size() > 64)
{
    std::vector<std::vector<engine::Address>> dependants(program.code.size());
    std::vector<engine::Address> pending(program.code.size());
    std::iota(pending.begin(), pending.end(), 0);
    for (const engine::Address address : pending) {
        forEachSuccessor(program, address,
                         [&](engine::Address next) { dependants[next].push_back(address); });
        if (program.code[address].op == Op::Call)
            dependants[program.routines[program.code[address].a].entry].push_back(address);
    }
    while (!pending.empty()) {
        const engine::Address address = pending.back();
        pending.pop_back();
        if (const Live live = liveBefore(program, address); std::exchange(m_live[address], live) != live)
            pending.insert(pending.end(), dependants[address].begin(), dependants[address].end());
    }
}

Liveness::Live Liveness::liveBefore(const engine::Program& program, engine::Address address) const
{
    Live live;
    forEachSuccessor(program, address, [&](engine::Address next) {
        live.slotBits |= m_live[next].slotBits;
        live.questionBits |= m_live[next].questionBits;
    });
    const engine::Instruction& instruction = program.code[address];
    switch (instruction.op) {
    case Op::LoadSlot: live.slotBits |= bitOf(instruction.a); break;
    case Op::StoreSlot: live.slotBits &= ~bitOf(instruction.a); break;
    case Op::Recall: live.questionBits |= bitOf(instruction.b); break;
    case Op::Call: live.questionBits |= m_live[program.routines[instruction.a].entry].questionBits; break;
    default: break;
    }
    return live;
}

} // namespace clockmaker::odds
