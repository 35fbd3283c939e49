#include "core/analysis/search/probed_program.h"

#include "core/engine/instruction_table.h"

namespace clockmaker::search {

using engine::Address;
using engine::Instruction;
using engine::Op;
using engine::StatePart;

ProbedProgram::ProbedProgram(const CompiledDesign& compiled)
    : m_compiled(compiled), m_program(compiled.program)
{
    // There is no instruction that copies the top of the stack, so a record is copied through a spare global.
    const auto spare = static_cast<std::int32_t>(m_program.initial.globals.size());
    m_program.initial.globals.push_back(0);
    const Instruction store{.op = Op::StoreGlobal, .a = spare};
    const Instruction load{.op = Op::LoadGlobal, .a = spare};
    const Instruction mark{.op = Op::Push, .b = undecided};
    const Instruction equal{.op = Op::Equal};

    for (Address address = 0; address < std::ssize(compiled.program.code); ++address) {
        const Instruction& instruction = compiled.program.code[address];
        const engine::InstructionInfo info = engine::infoOf(compiled.program, instruction);
        const engine::Location& location = info.access.location;
        const SiteInfo& site = compiled.site(instruction.site);
        if (info.reads(StatePart::Slot) || info.reads(StatePart::Turn))
            insertProbe(address, {instruction, mark, equal});
        else if (info.reads(StatePart::Global))
            insertProbe(address, {{.op = Op::LoadGlobal, .a = location.index}, mark, equal});
        else if (info.reads(StatePart::Cell))
            insertProbe(address, {store, load, load, instruction, mark, equal, {.op = Op::Push}, store});
        else if (info.writes(StatePart::Slot))
            m_changedSlots.insert({site.place.flow, location.index});
        else if (instruction.op == Op::Note &&
                 (site.kind == SiteInfo::Kind::Step || site.kind == SiteInfo::Kind::Row))
            m_pathNotes[site.place.flow] << address;
    }
    m_sizeWithoutFences = m_program.code.size();
}

void ProbedProgram::setFences(FlowId flow, const std::function<bool(const SiteInfo&)>& wanted)
{
    for (const Address address : std::as_const(m_fences))
        m_program.code[address] = m_compiled.program.code[address];
    m_program.code.resize(m_sizeWithoutFences);
    m_fences.clear();

    for (const Address address : m_pathNotes.value(flow)) {
        if (wanted(m_compiled.site(m_compiled.program.code[address].site))) {
            insertProbe(address, {{.op = Op::Push, .b = 1}});
            m_fences << address;
        }
    }
}

void ProbedProgram::watch(Address address, bool alsoAfter)
{
    if (m_watched.contains(address))
        return;
    m_watched << address;
    const auto note = [&](int isAfter) {
        const qsizetype site = m_compiled.sites.size() + (qsizetype{2} * address) + isAfter;
        return Instruction{.op = Op::Note, .a = 2, .site = static_cast<engine::Site>(site)};
    };
    std::vector<Instruction>& code = m_program.code;
    const Instruction moved = code[address];
    code[address] = {.op = Op::Jump, .a = static_cast<Address>(code.size()), .site = moved.site};
    code.insert(code.end(), {note(0), moved});
    if (alsoAfter)
        code.push_back(note(1));
    code.push_back({.op = Op::Jump, .a = address + 1});
}

std::optional<ProbedProgram::Watch> ProbedProgram::watchedBy(engine::Site site) const
{
    const auto number = static_cast<Address>(static_cast<qsizetype>(site) - m_compiled.sites.size());
    return number >= 0 ? std::optional(Watch{number / 2, number % 2 == 1}) : std::nullopt;
}

Address ProbedProgram::originOf(Address address) const
{
    if (address < std::ssize(m_compiled.program.code))
        return address;
    // An instruction that has been moved is followed by the jump back, or by a note and then that.
    return m_program.code[address + (m_program.code[address + 1].op == Op::Note ? 2 : 1)].a - 1;
}

const Instruction* ProbedProgram::probedBy(const engine::Request& request) const
{
    const qsizetype address = static_cast<qsizetype>(request.site) - m_compiled.sites.size();
    return request.kind == engine::Request::Kind::Chance && address >= 0 ? &m_compiled.program.code[address]
                                                                         : nullptr;
}

void ProbedProgram::insertProbe(Address address, std::vector<Instruction> test)
{
    std::vector<Instruction>& code = m_program.code;
    const Instruction original = m_compiled.program.code[address];
    const auto start = static_cast<Address>(code.size());
    const auto resume = static_cast<Address>(code.size() + test.size() + 4);
    // A probe's site is the number of the design's sites plus the probed address.
    const auto site = static_cast<engine::Site>(m_compiled.sites.size() + address);

    code[address] = {.op = Op::Jump, .a = start, .site = original.site};
    code.insert(code.end(), test.begin(), test.end());
    code.insert(code.end(), {{.op = Op::JumpUnless, .a = resume},
                             {.op = Op::Push, .b = 50},
                             {.op = Op::Chance, .site = site},
                             {.op = Op::Drop, .a = 1},
                             original,
                             {.op = Op::Jump, .a = address + 1}});
}

} // namespace clockmaker::search
