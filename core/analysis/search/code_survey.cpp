#include "core/analysis/search/code_survey.h"

namespace clockmaker::search {
namespace {

using engine::Address;
using engine::Instruction;
using engine::Op;
using engine::StatePart;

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

void noteRead(CodeSurvey& found, const std::vector<Instruction>& code, Address address,
              const engine::Access& access)
{
    const engine::Location& read = access.location;
    const std::optional<engine::Value> constant = comparisonAfter(code, address);
    if (read.part == StatePart::Slot && read.index < engine::Frame::FirstParameter) {
        if (read.index != engine::Frame::Subject)
            found.readsOutcomes = true;
        else if (constant)
            found.tellsSubjectsApart = true;
        return;
    }
    InputUse& use = found.inputs[read];
    if (constant && !(access.reads && access.writes))
        use.comparedWith.insert(*constant);
    else
        use.onlyCompared = false;
    if (address + 2 < std::ssize(code) && code[address + 1].op == Op::Push && code[address + 1].b > 0 &&
        code[address + 2].op == Op::Divide)
        use.dividedBy.insert(code[address + 1].b);
}

void noteInstruction(CodeSurvey& found, const std::vector<Instruction>& code, Address address,
                     const engine::InstructionInfo& info)
{
    const engine::Access& access = info.access;
    // Several records are taken to look up their pair.
    found.tellsSubjectsApart |= info.records.count > 1;
    switch (access.location.part) {
    case StatePart::Slot:
    case StatePart::Global:
    case StatePart::Cell:
    case StatePart::Turn:
        if (access.reads)
            noteRead(found, code, address, access);
        break;
    case StatePart::Answer:
        if (info.mayRequest)
            noteRead(found, code, address, access);
        break;
    case StatePart::Pending:
    case StatePart::Order:
    case StatePart::Records: found.readsRecords |= access.reads; break;
    case StatePart::Cards: {
        const bool drawsToLaterPile = info.mayRequest && code[address].c > code[address].b;
        found.readsRecords |= info.mayRequest || !access.writes;
        found.returnsCards |= access.writes && !drawsToLaterPile;
        break;
    }
    case StatePart::Outcomes: found.readsOutcomes |= access.reads; break;
    case StatePart::None:
    case StatePart::Candidates: break;
    }
}

} // namespace

void addToSurvey(CodeSurvey& found, const engine::Program& program, const engine::Query& query)
{
    for (Address address = 0; address < std::ssize(query.code); ++address) {
        if (const auto info = engine::infoOf(program, query.code[address]); !info.reads(StatePart::Slot))
            noteInstruction(found, query.code, address, info);
    }
}

CodeSurvey survey(const ProbedProgram& probed, const QList<Address>& starts)
{
    const CompiledDesign& compiled = probed.compiled();
    const std::vector<Instruction>& code = compiled.program.code;
    CodeSurvey found;
    struct Visit {
        Address address = 0;
        bool hasEntered = false; ///< The path to here has entered a step.
        bool hasCalled = false;
    };
    QHash<Address, bool> seen; // Maps to whether every path found to it has a call.
    QList<Visit> pending;
    for (const Address start : starts)
        pending << Visit{start};

    while (!pending.isEmpty()) {
        const auto [address, hasEntered, hasCalled] = pending.takeLast();
        if (address >= std::ssize(code) || (hasEntered && probed.isFenced(address)) ||
            (seen.contains(address) && (hasCalled || !seen.value(address))))
            continue;
        seen.insert(address, hasCalled);
        const Instruction& instruction = code[address];
        const engine::InstructionInfo info = engine::infoOf(compiled.program, instruction);
        noteInstruction(found, code, address, info);
        if (info.reads(StatePart::Outcomes) ||
            (info.reads(StatePart::Slot) && info.access.location.index == engine::Frame::CallOutcome))
            found.readsEarlierOutcomes = found.readsEarlierOutcomes || !hasCalled;
        const bool enters = hasEntered || (instruction.op == Op::Note &&
                                           compiled.site(instruction.site).kind == SiteInfo::Kind::Step);
        for (const engine::Successor& next : engine::successorsOf(compiled.program, address))
            pending.append({next.address, enters, hasCalled || instruction.op == Op::Call});
        if (info.callee >= 0)
            pending.append({compiled.program.routines[info.callee].entry, enters, true});
    }
    found.size = seen.size();
    return found;
}

} // namespace clockmaker::search
