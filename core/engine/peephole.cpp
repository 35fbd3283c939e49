#include "core/engine/peephole.h"

#include "core/engine/frame_operations.h"
#include "core/engine/instruction_table.h"
#include "core/engine/test_fusing.h"

#include <utility>

namespace clockmaker::engine {
namespace {

/// Where the jumps that begin at `address` lead, those on a constant included.
Address pastJumps(const std::vector<Instruction>& code, Address address)
{
    constexpr int mostJumps = 8;
    for (int jumps = 0; jumps < mostJumps; ++jumps) {
        const Instruction& now = code[address];
        const Instruction* branch = now.op == Op::Push ? &code[address + 1] : nullptr;
        if (now.op == Op::Jump)
            address = now.a;
        else if (branch && (branch->op == Op::JumpIf || branch->op == Op::JumpUnless))
            address = holds(now.b) == (branch->op == Op::JumpIf) ? branch->a : address + 2;
        else
            break;
    }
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

struct CodeShape {
    std::vector<int> depths; ///< How many values a frame has at each address, or -1 if none gets there.
    std::vector<bool> isJumpedTo;
};

CodeShape shapeOf(const Program& program)
{
    CodeShape shape{std::vector(program.code.size(), -1), std::vector(program.code.size(), false)};
    std::vector<Address> pending;
    const auto reach = [&](Address address, int depth) {
        if (std::exchange(shape.depths[address], depth) < 0)
            pending.push_back(address);
    };
    for (const Routine& routine : program.routines)
        reach(routine.entry, static_cast<int>(routine.initialValues.size()));
    while (!pending.empty()) {
        const Address address = pending.back();
        pending.pop_back();
        for (const auto& [next, stack] : successorsOf(program, address))
            reach(next, shape.depths[address] - stack.taken + stack.left);
    }
    // A trail can also be put down in code that nothing leads to.
    for (const Instruction& instruction : program.code) {
        if (infoOf(program, instruction).hasTarget())
            shape.isJumpedTo[instruction.a] = true;
    }
    return shape;
}

/// Replaces the first two instructions of each, where no jump leads to the second.
void fuseTests(Program& program)
{
    const Program plain = program;
    const CodeShape shape = shapeOf(plain);
    for (Address address = 0; address < std::ssize(plain.code); ++address) {
        std::optional<FoundTest> found =
            shape.depths[address] < 0 ? std::nullopt : findTest(plain, address, shape.depths[address]);
        if (!found || shape.isJumpedTo[address + 1])
            continue;
        const Address ifFailed = pastJumps(plain.code, found->ifFailed);
        if (const Instruction& search = plain.code[ifFailed];
            ifFailed == address - 1 && search.op == Op::NextRecord) {
            found->test.searchedTable = search.c;
            found->test.searchSlot = static_cast<std::int32_t>(search.b);
        }
        const Site site = plain.code[address].site;
        program.code[address] = {.op = Op::Test, .a = ifFailed, .b = std::ssize(program.tests), .site = site};
        program.code[address + 1] = {
            .op = Op::Jump, .a = pastJumps(plain.code, found->ifPassed), .site = site};
        program.tests.push_back(found->test);
        address = found->end - 1;
    }
}

} // namespace

Program optimised(Program program)
{
    fuseTests(program);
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
