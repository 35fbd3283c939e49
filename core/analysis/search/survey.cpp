#include "core/analysis/search/survey.h"

namespace clockmaker::search {
namespace {

using engine::Address;
using engine::Instruction;
using engine::Op;

/// The constant that the value left by the instruction at `address` is compared with at once, if any.
std::optional<engine::Value> comparisonAfter(const std::vector<Instruction>& code, Address address)
{
    const auto opAt = [&](Address at) { return at < std::ssize(code) ? code[at].op : Op::Finish; };
    const bool negated = opAt(address + 2) == Op::Negate;
    const Op comparison = opAt(address + (negated ? 3 : 2));
    if (opAt(address + 1) != Op::Push || comparison < Op::Equal || comparison > Op::AtLeast)
        return std::nullopt;
    const engine::Value constant = code[address + 1].b;
    return negated && constant != engine::none ? -constant : constant;
}

void noteRead(Survey& found, const std::vector<Instruction>& code, Address address)
{
    const Instruction& instruction = code[address];
    const std::optional<engine::Value> constant = comparisonAfter(code, address);
    if (instruction.op == Op::LoadSlot && instruction.a < engine::Frame::FirstParameter) {
        if (instruction.a != engine::Frame::Subject)
            found.readsOutcomes = true;
        else if (constant)
            found.tellsSubjectsApart = true;
        return;
    }
    InputUse& use = found.inputs[InputKey::of(instruction)];
    if (constant && instruction.op != Op::AddToGlobal)
        use.comparedWith.insert(*constant);
    else
        use.onlyCompared = false;
    if (address + 2 < std::ssize(code) && code[address + 1].op == Op::Push && code[address + 1].b > 0 &&
        code[address + 2].op == Op::Divide)
        use.dividedBy.insert(code[address + 1].b);
}

void noteInstruction(Survey& found, const std::vector<Instruction>& code, Address address)
{
    switch (code[address].op) {
    case Op::LoadSlot:
    case Op::LoadGlobal:
    case Op::AddToGlobal:
    case Op::LoadCell:
    case Op::LoadTurn:
    case Op::Ask: noteRead(found, code, address); break;
    case Op::Refill:
    case Op::MoveCard:
    case Op::SetCopies: found.returnsCards = true; break;
    case Op::HasReached: found.readsOutcomes = true; break;
    case Op::FindPair: found.tellsSubjectsApart = true; break;
    case Op::NextRecord:
    case Op::CountCards: found.readsRecords = true; break;
    case Op::DrawCard:
        found.readsRecords = true;
        found.returnsCards = found.returnsCards || code[address].c <= code[address].b;
        break;
    default: break;
    }
}

} // namespace

QList<Address> successorsOf(const engine::Program& program, Address address)
{
    const Instruction& instruction = program.code[address];
    QList<Address> next;
    switch (instruction.op) {
    case Op::Fail:
    case Op::Finish: return {};
    case Op::Jump: return {instruction.a};
    case Op::JumpIf:
    case Op::JumpUnless:
    case Op::NextRecord:
    case Op::Recall:
    case Op::NextCandidate:
    case Op::Branch: return {address + 1, instruction.a};
    case Op::LookUp:
        for (const engine::Band& band : program.rollTables[instruction.a]) {
            if (band.row >= 0)
                next << band.row;
        }
        return next;
    case Op::Sleep:
        for (const engine::WaitBranch& branch : program.waits[instruction.a])
            next << branch.then;
        return next << address + 1;
    default: return {address + 1};
    }
}

void addToSurvey(Survey& found, const engine::Query& query)
{
    for (Address address = 0; address < std::ssize(query.code); ++address) {
        if (query.code[address].op != Op::LoadSlot)
            noteInstruction(found, query.code, address);
    }
}

InputKey InputKey::of(const Instruction& instruction)
{
    if (instruction.op == Op::Ask)
        return {Op::Ask, static_cast<std::int32_t>(instruction.b)};
    return {instruction.op == Op::AddToGlobal ? Op::LoadGlobal : instruction.op, instruction.a,
            instruction.op == Op::LoadCell ? instruction.b : 0};
}

Survey survey(const ProbedProgram& probed, const QList<Address>& starts)
{
    const CompiledDesign& compiled = probed.compiled();
    const std::vector<Instruction>& code = compiled.program.code;
    Survey found;
    struct Visit {
        Address address = 0;
        bool hasEntered = false; ///< A step, on the way here.
        bool hasCalled = false;
    };
    QHash<Address, bool> seen; // With whether a call came before it on every way found.
    QList<Visit> pending;
    for (const Address start : starts)
        pending << Visit{start};

    while (!pending.isEmpty()) {
        const auto [address, hasEntered, hasCalled] = pending.takeLast();
        if (address >= std::ssize(code) || (hasEntered && probed.isFenced(address)) ||
            (seen.contains(address) && (hasCalled || !seen.value(address))))
            continue;
        seen.insert(address, hasCalled);
        noteInstruction(found, code, address);
        const Instruction& instruction = code[address];
        if (instruction.op == Op::HasReached ||
            (instruction.op == Op::LoadSlot && instruction.a == engine::Frame::CallOutcome))
            found.readsEarlierOutcomes = found.readsEarlierOutcomes || !hasCalled;
        const bool enters = hasEntered || (instruction.op == Op::Note &&
                                           compiled.site(instruction.site).kind == SiteInfo::Kind::Step);
        for (const Address next : successorsOf(compiled.program, address))
            pending.append({next, enters, hasCalled || instruction.op == Op::Call});
        if (instruction.op == Op::Call || instruction.op == Op::Spawn)
            pending.append({compiled.program.routines[instruction.a].entry, enters, true});
    }
    found.size = seen.size();
    return found;
}

} // namespace clockmaker::search
