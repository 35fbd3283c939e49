#include "core/engine/instruction_table.h"

namespace clockmaker::engine {
namespace {

constexpr Access reading(StatePart part, std::int32_t index = 0, Value column = 0)
{
    return {{part, index, column}, true, false};
}

constexpr Access writing(StatePart part, std::int32_t index = 0, Value column = 0)
{
    return {{part, index, column}, false, true};
}

constexpr Access updating(StatePart part, std::int32_t index = 0)
{
    return {{part, index}, true, true};
}

constexpr InstructionInfo requesting(StackEffect stack, Access access = {})
{
    return {.stack = stack, .access = access, .mayRequest = true};
}

constexpr InstructionInfo branching(StackEffect stack, StackEffect onJump, Access access = {},
                                    int counter = -1)
{
    return {stack, access, {}, Control::NextOrJump, onJump, counter};
}

/// It counts as a write to the value that the change is for.
constexpr InstructionInfo puttingOff(int taken, std::int32_t table, std::int32_t slot)
{
    if (table < 0)
        return {{taken, 0}, writing(StatePart::Global, slot)};
    return {{taken, 0}, writing(StatePart::Cell, table, slot), {table, 1}};
}

} // namespace

// With no default, so that the compiler asks for the entry of a new instruction.
// NOLINTNEXTLINE(readability-function-size): a line for each instruction.
InstructionInfo infoOf(const Program& program, const Instruction& instruction)
{
    using enum StatePart;
    const int a = instruction.a;
    const auto b = static_cast<int>(instruction.b);
    const int c = instruction.c;
    switch (instruction.op) {
    case Op::Push: return {{0, 1}};
    case Op::Drop: return {{a, 0}};
    case Op::Slide: return {.stack = {a + 1, 1}, .keepsTop = true};
    case Op::LoadSlot: return {{0, 1}, reading(Slot, a)};
    case Op::StoreSlot: return {{1, 0}, writing(Slot, a)};
    case Op::LoadGlobal: return {{0, 1}, reading(Global, a)};
    case Op::StoreGlobal: return {{1, 0}, writing(Global, a)};
    case Op::AddToGlobal: return {{1, 0}, updating(Global, a)};
    case Op::LoadCell: return {{1, 1}, reading(Cell, a, b), {a, 1}};
    case Op::StoreCell: return {{2, 0}, writing(Cell, a, b), {a, 1}};
    case Op::LoadTurn: return {{0, 1}, reading(Turn, a)};
    case Op::FindPair: return {{2, 1}, {}, {program.tables[a].of, 2}};
    case Op::CountCards: return {{0, 1}, reading(Cards, a)};
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply:
    case Op::Divide:
    case Op::Modulo:
    case Op::Least:
    case Op::Most:
    case Op::Equal:
    case Op::NotEqual:
    case Op::Less:
    case Op::AtMost:
    case Op::Greater:
    case Op::AtLeast: return {{2, 1}};
    case Op::Negate:
    case Op::Absolute:
    case Op::Not: return {{1, 1}};
    case Op::Jump: return {.control = Control::Jump};
    case Op::JumpIf:
    case Op::JumpUnless: return branching({1, 0}, {1, 0});
    case Op::NextRecord: return branching({}, {}, reading(Records, c), b);
    case Op::LookUp: return {.stack = {1, 0}, .control = Control::Row};
    case Op::Fail: return {.control = Control::End};
    case Op::EnterStep: return {};
    case Op::Roll: return requesting(RollShape::of(instruction).stack());
    case Op::Chance: return requesting({1, 1});
    case Op::Choose: return requesting({a + 1, 1});
    case Op::Recall: return branching({}, {c, 1}, reading(Answer, b));
    case Op::Ask: return requesting({c + weightValuesOf(instruction), 1}, writing(Answer, b));
    case Op::AskEvent: return requesting({1, 1});
    case Op::DrawCard: return requesting({0, 1}, updating(Cards, a));
    case Op::AskPick: return requesting({}, updating(Candidates));
    case Op::DrawLot: return requesting({0, 1}, updating(Candidates));
    case Op::Consider: return {{1, 0}, writing(Candidates)};
    case Op::NextCandidate: return branching({0, 1}, {}, reading(Candidates), b);
    case Op::Rank: return {.stack = {1, 0}, .access = updating(Candidates), .counter = b};
    case Op::KeepBest:
    case Op::SortByRank: return {{}, updating(Candidates)};
    case Op::ForgetCandidates: return {{}, writing(Candidates)};
    case Op::Refill:
    case Op::Shuffle: return {{}, updating(Cards, a)};
    case Op::MoveCard:
    case Op::PutOnTop:
    case Op::PutAtBottom: return {{1, 0}, updating(Cards, a), {program.decks[a].table, 1}};
    case Op::SetCopies: return {{1, 0}, writing(Cards, a)};
    case Op::AddRecord: return {{0, 1}, writing(Records, a)};
    case Op::RemoveRecord: return {{1, 0}, writing(Records, a), {a, 1}};
    case Op::RestartClock: return {{}, writing(Turn, a)};
    case Op::EndGame: return {}; // An edit can put one in front of a waiting trail, which must still go on.
    case Op::Call:
    case Op::Fire: return {.stack = {program.routines[a].parameters + 1, 0}, .callee = a};
    case Op::Spawn:
        return {.stack = {program.routines[a].parameters + 1, 0}, .callee = a, .startsTrail = true};
    case Op::Branch: return branching({}, {1, 0});
    case Op::TakeBranch: return {.stack = {1, 0}, .control = Control::NextOrBranch, .stackOnJump = {1, 0}};
    case Op::Finish: return {.control = Control::End};
    case Op::Yield: return {};
    case Op::Sleep: return {.control = Control::Wait};
    case Op::CountDown: return {.counter = a};
    case Op::AssumesEvents: return {{0, 1}};
    case Op::Wake: return {};
    case Op::SetOutcome: return {{}, writing(Outcomes)};
    case Op::HasReached: return {{0, 1}, reading(Outcomes)};
    case Op::Note: return {{b, 0}};
    case Op::Conceal: return {{1, 0}};
    case Op::Read: return {.control = Control::Jump, .stackOnJump = {0, 1}};
    case Op::Test:
    case Op::Search: return {.control = Control::FusedOrJump};
    case Op::AddConstant: return {.access = updating(Global, c), .control = Control::Jump};
    // To an analysis, the frame of a pass is its parent, which leaves its working values aside for a while.
    case Op::RunPass: return branching({}, {c, 0});
    case Op::EndPass: return {.control = Control::Jump, .stackOnJump = {0, c}};
    case Op::Mark: return {.stack = {1, 0}};
    case Op::IsMarked: return {.stack = {1, 1}};
    case Op::SetLater: return puttingOff(2, a, b);
    case Op::AddLater: return puttingOff(3, a, b);
    case Op::LoadComing: return {{2, 1}, reading(Pending)};
    case Op::Land: return {{}, updating(Pending)};
    case Op::PeekCard: return requesting({0, 1}, reading(Cards, a));
    case Op::PlaceOf: return {{1, 1}, reading(Order, a), {a, 1}};
    case Op::RecordAt: return {{1, 1}, reading(Order, a)};
    case Op::MoveRecord: return {{2, 0}, writing(Order, a), {a, 1}};
    case Op::RecallWays: return branching({0, 1}, {c, 0});
    case Op::OpenLink: return {{2, 0}};
    case Op::CloseSpace: return {{1, 0}};
    case Op::KeepWays: return {{c + 1, 0}};
    case Op::Distance:
    case Op::Toward: return {{2, 1}, {}, {program.tables[a].of, 2}};
    case Op::MakeText: return {{b, 1}};
    }
    return {};
}

std::vector<Successor> successorsOf(const Program& program, Address address)
{
    const Instruction& instruction = program.code[address];
    const InstructionInfo info = infoOf(program, instruction);
    std::vector<Successor> successors;
    const auto add = [&](Address next, StackEffect stack) {
        if (next >= 0 && next < std::ssize(program.code))
            successors.push_back({next, stack});
    };
    switch (info.control) {
    case Control::Next: add(address + 1, info.stack); break;
    case Control::End: break;
    case Control::Jump: add(instruction.a, info.stackOnJump); break;
    case Control::NextOrJump:
        add(address + 1, info.stack);
        add(instruction.a, info.stackOnJump);
        break;
    case Control::FusedOrJump:
        add(program.fused.conditions[instruction.b].ifMet, info.stack);
        add(instruction.a, info.stackOnJump);
        break;
    case Control::NextOrBranch:
        add(address + 1, info.stack);
        for (Address earlier = address - 1; earlier >= 0 && program.code[earlier].op != instruction.op;
             --earlier) {
            if (program.code[earlier].op == Op::Branch)
                add(program.code[earlier].a, info.stackOnJump);
        }
        break;
    case Control::Row:
        for (const Band& band : program.rollTables[instruction.a])
            add(band.row, info.stack);
        break;
    case Control::Wait:
        for (const WaitBranch& branch : program.waits[instruction.a])
            add(branch.then, info.stackOnJump);
        add(address + 1, info.stack);
        break;
    }
    return successors;
}

} // namespace clockmaker::engine
