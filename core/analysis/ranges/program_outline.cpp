#include "core/analysis/ranges/program_outline.h"

#include "core/analysis/search/survey.h"

namespace clockmaker::ranges {

using engine::Address;
using engine::Instruction;
using engine::Op;

ProgramOutline::ProgramOutline(const CompiledDesign& compiled, const std::vector<Instruction>& code)
    : routines(compiled.program.routines.size()), m_program(compiled.program), m_code(code),
      m_firstTurn(static_cast<std::int32_t>(m_program.initial.globals.size())),
      m_firstPiles{m_firstTurn + static_cast<std::int32_t>(m_program.clocks.size())}, m_waysIn(code.size()),
      m_scannedFor(code.size(), -1)
{
    for (const engine::DeckLayout& deck : m_program.decks)
        m_firstPiles.push_back(m_firstPiles.back() + deck.piles);
    for (std::int32_t routine = 0; routine < std::ssize(routines); ++routine) {
        if (!compiled.workedExamples.contains(routine))
            scan(routine);
    }
    // What follows the program's own code is short, and may be treated as junctions throughout.
    std::fill(m_waysIn.begin() + std::ssize(m_program.code), m_waysIn.end(), 2);
    addEffectsOfCallees();
    for (std::int32_t table = 0; table < std::ssize(m_program.tables); ++table) {
        for (std::set<std::int32_t>* tables : {&growingTables, &shrinkingTables}) {
            if (tables->contains(m_program.tables[table].of))
                tables->insert(table);
        }
    }
}

void ProgramOutline::scan(std::int32_t routine)
{
    std::vector<Address> pending{m_program.routines[routine].entry};
    while (!pending.empty()) {
        const Address address = pending.back();
        pending.pop_back();
        if (std::exchange(m_scannedFor[address], routine) == routine)
            continue;
        note(routines[routine], address);
        if (routine == m_program.buildDecks && m_code[address].op == Op::Yield)
            continue;
        for (const Address next : search::successorsOf(m_program, address)) {
            m_waysIn[next] += next <= address ? 2 : 1;
            if (next <= address && m_code[next].op == Op::EnterStep)
                m_loopSteps.insert(next);
            pending.push_back(next);
        }
    }
}

void ProgramOutline::note(RoutineEffects& effects, Address address)
{
    const Instruction& instruction = m_code[address];
    const bool followsSum =
        address > 0 && (m_code[address - 1].op == Op::Add || m_code[address - 1].op == Op::Subtract);
    switch (instruction.op) {
    case Op::StoreSlot:
        if (followsSum)
            countingSlots.insert(instruction.a);
        break;
    case Op::StoreGlobal:
    case Op::AddToGlobal:
        effects.globals.insert(instruction.a);
        if (followsSum || instruction.op == Op::AddToGlobal)
            countingGlobals.insert(instruction.a);
        break;
    case Op::RestartClock: effects.globals.insert(turnGlobal(instruction.a)); break;
    case Op::StoreCell: effects.columns.insert({instruction.a, instruction.b}); break;
    case Op::AddRecord:
        effects.growingTables.insert(instruction.a);
        growingTables.insert(instruction.a);
        break;
    case Op::RemoveRecord:
        shrinkingTables.insert(instruction.a);
        effects.columns.insert({instruction.a, engine::Table::Present});
        break;
    case Op::DrawCard:
    case Op::Refill:
    case Op::MoveCard:
    case Op::SetCopies:
        effects.movesCards = true;
        for (std::int32_t pile = 0; pile < m_program.decks[instruction.a].piles; ++pile)
            effects.globals.insert(pileGlobal(instruction.a, pile));
        break;
    case Op::Call:
    case Op::Spawn:
        effects.callees.insert(instruction.a);
        effects.sharesPlay = effects.sharesPlay || instruction.op == Op::Spawn;
        break;
    case Op::Sleep: effects.sharesPlay = true; break;
    case Op::Branch:
        // Only an exit with a second jump can fork.
        for (Address later = address + 1; m_code[later].op != Op::TakeBranch && !effects.sharesPlay; ++later)
            effects.sharesPlay = m_code[later].op == Op::Branch;
        break;
    default: break;
    }
}

void ProgramOutline::addEffectsOfCallees()
{
    const std::vector<RoutineEffects> own = routines;
    for (RoutineEffects& effects : routines) {
        std::vector<std::int32_t> pending(effects.callees.begin(), effects.callees.end());
        while (!pending.empty()) {
            const RoutineEffects& callee = own[pending.back()];
            pending.pop_back();
            effects.globals.insert(callee.globals.begin(), callee.globals.end());
            effects.columns.insert(callee.columns.begin(), callee.columns.end());
            effects.growingTables.insert(callee.growingTables.begin(), callee.growingTables.end());
            effects.movesCards = effects.movesCards || callee.movesCards;
            effects.sharesPlay = effects.sharesPlay || callee.sharesPlay;
            for (const std::int32_t next : callee.callees) {
                if (effects.callees.insert(next).second)
                    pending.push_back(next);
            }
        }
    }
}

} // namespace clockmaker::ranges
