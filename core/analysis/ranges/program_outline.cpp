#include "core/analysis/ranges/program_outline.h"

#include "core/steps/loops.h"

namespace clockmaker::ranges {
namespace {

bool mayFork(const Step& step)
{
    const auto forks = [](const Exit& exit) {
        return exit.jumps.size() > 1 ||
               std::ranges::any_of(exit.waits, [](const Wait& wait) { return wait.jumps.size() > 1; });
    };
    return forks(step.exit) || std::ranges::any_of(step.rows, [&](const Row& row) {
               return forks(row.exit) || row.otherwise.size() > 1;
           });
}

} // namespace

using engine::Address;
using engine::Instruction;
using engine::Op;
using engine::StatePart;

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
    for (const Flow& flow : compiled.design.flows)
        findLoops(flow);
    for (std::int32_t table = 0; table < std::ssize(m_program.tables); ++table) {
        for (std::set<std::int32_t>* tables : {&growingTables, &shrinkingTables}) {
            if (tables->contains(m_program.tables[table].of))
                tables->insert(table);
        }
    }
}

void ProgramOutline::findLoops(const Flow& flow)
{
    const Loops loops(flow);
    QSet<StepId> forking;
    for (const Step& step : flow.steps) {
        for (const Step* each : loops.around(step.id))
            bodies[each->id] << step.id;
        if (const Step* owner = loops.ownerOf(step.id); owner && mayFork(step))
            forking << owner->id;
        if (bodyJumps(step).size() > 1)
            forking << step.id;
    }
    for (const Step* each : loops.all()) {
        if (!forking.contains(each->id) || forkingLoops.contains(each->id))
            continue;
        forkingLoops.insert(each->id, each->id);
        for (const StepId step : bodies.value(each->id))
            forkingLoops.insert(step, each->id);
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
        noteEffects(routines[routine], address);
        if ((routine == m_program.buildDecks || routine == m_program.primeTriggers) &&
            m_code[address].op == Op::Yield)
            continue;
        for (const auto& [next, stack] : engine::successorsOf(m_program, address)) {
            // The analysis follows a jump from its Branch, so this is no second way in.
            if (m_code[address].op == Op::TakeBranch && next != address + 1)
                continue;
            m_waysIn[next] += next <= address ? 2 : 1;
            if (next <= address && m_code[next].op == Op::EnterStep)
                m_loopSteps.insert(next);
            pending.push_back(next);
        }
    }
}

void ProgramOutline::noteEffects(RoutineEffects& effects, Address address)
{
    const engine::InstructionInfo info = engine::infoOf(m_program, m_code[address]);
    if (const Op op = m_code[address].op; op == Op::SetLater || op == Op::AddLater)
        notePending(effects, m_code[address].c);
    else if (info.access.writes)
        noteWrite(effects, address, info);
    if (info.callee >= 0)
        effects.callees.insert(info.callee);
    if (info.callee >= 0 && m_code[address].op != Op::Fire)
        effects.ownCallees.insert(info.callee);
    effects.sharesPlay |= info.startsTrail || info.control == engine::Control::Wait;
    // Only an exit with a second jump can fork.
    if (m_code[address].op == Op::Branch) {
        for (Address later = address + 1; m_code[later].op != Op::TakeBranch && !effects.sharesPlay; ++later)
            effects.sharesPlay = m_code[later].op == Op::Branch;
    }
}

void ProgramOutline::noteWrite(RoutineEffects& effects, Address address, const engine::InstructionInfo& info)
{
    const auto [part, index, column] = info.access.location;
    const bool counts =
        info.access.reads ||
        (address > 0 && (m_code[address - 1].op == Op::Add || m_code[address - 1].op == Op::Subtract));
    switch (part) {
    case StatePart::Slot:
        if (counts)
            countingSlots.insert(index);
        break;
    case StatePart::Global:
        effects.globals.insert(index);
        if (counts)
            countingGlobals.insert(index);
        break;
    case StatePart::Turn: effects.globals.insert(turnGlobal(index)); break;
    case StatePart::Cell: effects.columns.insert({index, column}); break;
    case StatePart::Pending:
        for (std::int32_t deferred = 0; deferred < std::ssize(m_program.deferred); ++deferred) {
            notePending(effects, deferred);
            if (const engine::DeferredValue& target = m_program.deferred[deferred]; target.table < 0)
                effects.globals.insert(target.slot);
            else
                effects.columns.insert({target.table, target.slot});
        }
        break;
    case StatePart::Order: effects.columns.insert({index, orderColumn}); break;
    case StatePart::Records:
        effects.columns.insert({index, orderColumn});
        // One that is given a record removes it.
        if (info.records.count > 0) {
            shrinkingTables.insert(index);
            effects.columns.insert({index, engine::RecordTable::Present});
        } else {
            effects.growingTables.insert(index);
            growingTables.insert(index);
        }
        break;
    case StatePart::Cards:
        effects.movesCards = true;
        for (std::int32_t pile = 0; pile < m_program.decks[index].piles; ++pile)
            effects.globals.insert(pileGlobal(index, pile));
        break;
    case StatePart::None:
    case StatePart::Answer:
    case StatePart::Candidates:
    case StatePart::Outcomes: break;
    }
}

void ProgramOutline::notePending(RoutineEffects& effects, std::int32_t deferred) const
{
    const auto [isSet, value, sum] = pendingGlobals(deferred);
    effects.globals.insert({isSet, value, sum});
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
        pending.assign(effects.ownCallees.begin(), effects.ownCallees.end());
        while (!pending.empty()) {
            const RoutineEffects& callee = own[pending.back()];
            pending.pop_back();
            for (const std::int32_t next : callee.ownCallees) {
                if (effects.ownCallees.insert(next).second)
                    pending.push_back(next);
            }
        }
    }
}

} // namespace clockmaker::ranges
