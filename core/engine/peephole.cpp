#include "core/engine/peephole.h"

#include "core/engine/fusing.h"

#include <utility>

namespace clockmaker::engine {
namespace {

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
    fuseReadsAndTests(program);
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
