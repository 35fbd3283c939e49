#include "core/engine/peephole.h"

#include <utility>

namespace clockmaker::engine {
namespace {

/// Where the jumps that begin at `address` lead.
Address pastJumps(const std::vector<Instruction>& code, Address address)
{
    constexpr int mostJumps = 8;
    for (int jumps = 0; jumps < mostJumps && code[address].op == Op::Jump; ++jumps)
        address = code[address].a;
    return address;
}

/// Replaces only the Push, since a jump may lead to what follows it.
void fuseAddition(std::vector<Instruction>& code, Address address)
{
    Instruction& push = code[address];
    const Instruction& next = code[address + 1];
    if (next.op == Op::AddToGlobal && push.b != none && std::in_range<std::int16_t>(next.a))
        push = {Op::AddConstant, static_cast<std::int16_t>(next.a), address + 2, push.b, push.site};
}

} // namespace

Program optimised(Program program)
{
    for (Address address = 0; address < std::ssize(program.code); ++address) {
        Instruction& instruction = program.code[address];
        if (instruction.op == Op::Push)
            fuseAddition(program.code, address);
        else if (instruction.op == Op::Jump || instruction.op == Op::JumpIf ||
                 instruction.op == Op::JumpUnless)
            instruction.a = pastJumps(program.code, instruction.a);
    }
    for (RollTable& table : program.rollTables) {
        for (Band& band : table)
            band.row = band.row < 0 ? band.row : pastJumps(program.code, band.row);
    }
    return program;
}

} // namespace clockmaker::engine
