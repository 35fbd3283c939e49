// Following paths, and joining them where they meet.

#include "core/analysis/ranges/range_interpreter.h"

#include <algorithm>
#include <cmath>

namespace clockmaker::ranges {
namespace {

/// This many paths are kept separate within a step, to preserve the relations between its conditions.
constexpr std::size_t pathsKeptApart = 6;
constexpr int patienceInLoops = 2;

std::optional<engine::Value> topOf(const RangeState& state)
{
    const Range& top = state.values.empty() ? Range{} : state.values.back().range;
    return top.only() == 0 || top.only() == 1 ? top.only() : std::nullopt;
}

void addBounds(std::set<double>& stops, const Range& range)
{
    if (range.hasNumbers())
        stops.insert({range.low, range.high});
}

} // namespace

using engine::Op;

RangeInterpreter::RangeInterpreter(const CompiledDesign& compiled, const search::PlayOutline& play,
                                   Hints hints)
    : m_compiled(compiled), m_program(compiled.program), m_play(play), m_code(codeWithGates()),
      m_outline(compiled, m_code), m_hints(std::move(hints)), m_storedGlobals(m_outline.globalCount())
{
    findStops();
}

std::vector<engine::Instruction> RangeInterpreter::codeWithGates()
{
    std::vector<Instruction> code = m_program.code;
    const auto append = [&](const engine::Query& condition, Gate gate) {
        gate.entry = static_cast<Address>(code.size());
        for (Instruction instruction : condition.code) {
            instruction.a += engine::infoOf(m_program, instruction).hasTarget() ? gate.entry : 0;
            code.push_back(instruction);
        }
        m_gates[static_cast<Address>(code.size() - 1)] = gate;
    };
    for (std::int32_t clock = 0; clock < std::ssize(m_play.clockConditions); ++clock)
        append(m_play.clockConditions[clock], {.clock = clock, .owner = m_play.symbols.clocks[clock].id});
    for (const search::PlayOutline::Action& action : m_play.actions)
        append(action.condition, {.flow = action.flow, .owner = action.id});
    return code;
}

void RangeInterpreter::findStops()
{
    m_hints.globals.resize(m_outline.globalCount());
    for (std::size_t address = 0; address + 2 < m_code.size(); ++address) {
        const Instruction& load = m_code[address];
        const Instruction& constant = m_code[address + 1];
        if (constant.op != Op::Push || constant.b == engine::none || !isComparison(m_code[address + 2].op))
            continue;
        const auto number = static_cast<double>(constant.b);
        if (load.op == Op::LoadGlobal || load.op == Op::LoadTurn)
            m_hints.globals[load.op == Op::LoadTurn ? m_outline.turnGlobal(load.a) : load.a].insert(
                {number - 1, number, number + 1});
        else if (load.op == Op::LoadCell)
            m_hints.columns[{load.a, load.b}].insert({number - 1, number, number + 1});
    }
}

Hints RangeInterpreter::hintsLearnt() const
{
    Hints hints{std::vector<std::set<double>>(m_storedGlobals.size()), {}, m_talliesSeen};
    for (std::size_t global = 0; global < m_storedGlobals.size(); ++global)
        addBounds(hints.globals[global], m_storedGlobals[global]);
    for (const auto& [key, range] : m_storedColumns)
        addBounds(hints.columns[key], range);
    return hints;
}

PossibleFaults RangeInterpreter::run(std::int64_t work, const std::function<bool()>& isCancelled)
{
    std::vector<Range> globals(m_outline.globalCount(), Range::of(0));
    for (const ValueSymbol& global : m_play.symbols.globals)
        globals[global.slot] =
            search::mayStartOtherwise(global) ? declared(global) : Range::of(global.initial);
    for (const ValueSymbol& trigger : m_play.symbols.triggers)
        globals[trigger.slot] = Range::yesOrNo(true, true);
    for (std::int32_t deferred = 0; deferred < std::ssize(m_program.deferred); ++deferred) {
        globals[m_outline.pendingGlobals(deferred).value] = {};
        globals[m_outline.pendingGlobals(deferred).sum] = Range::of(engine::none);
    }
    globals[m_outline.turnGlobal(0)] = Range::of(1);
    arrive(frameOf(m_program.buildDecks, globals), m_program.routines[m_program.buildDecks].entry, -1);

    while (!m_unfollowed.empty()) {
        // Continuing from the last junction converges in a few passes, wherever a long flow's jumps lead.
        const auto next = m_unfollowed.upper_bound(m_junction);
        m_junction = m_unfollowed.extract(next == m_unfollowed.end() ? m_unfollowed.begin() : next).value();
        for (Arrival& arrival : m_junctions[m_junction]) {
            if (!std::exchange(arrival.isFollowed, true))
                m_branches.emplace_back(arrival.state, m_junction);
        }
        while (!m_branches.empty()) {
            if (m_work > work || (isCancelled && isCancelled())) {
                m_possibleFaults.complete = false;
                return m_possibleFaults;
            }
            auto [state, address] = std::move(m_branches.back());
            m_branches.pop_back();
            follow(std::move(state), address);
        }
    }
    return m_possibleFaults;
}

void RangeInterpreter::follow(RangeState state, Address address)
{
    for (m_address = address;; ++m_address) {
        ++m_work;
        if (!execute(state, m_code[m_address]))
            return;
        if (m_outline.isJunction(m_address + 1)) {
            branch(std::move(state), m_address + 1);
            return;
        }
    }
}

void RangeInterpreter::branch(RangeState state, Address address)
{
    m_work += std::ssize(state.values) + std::ssize(state.globals) + std::ssize(state.facts) +
              state.silence.loopCount();
    const bool goesBack = address <= m_address;
    // A search's first pass is analysed separately, as only there may it have found no record yet.
    const bool beginsSearch = m_code[address].op == Op::NextRecord && !goesBack;
    if (!goesBack && (beginsSearch || !m_outline.isJunction(address)))
        m_branches.emplace_back(std::move(state), address);
    else
        arrive(std::move(state), address, goesBack ? patienceInLoops : -1);
}

void RangeInterpreter::arrive(RangeState state, Address address, int patience)
{
    std::vector<Arrival>& known = m_junctions[address];
    m_work += std::ssize(known) * (std::ssize(state.values) + std::ssize(state.globals));
    if (std::ranges::any_of(known, [&](const Arrival& each) { return each.state.covers(state); }))
        return;
    m_unfollowed.insert(address);

    auto partner = known.begin();
    if (patience < 0 && m_code[address].op != Op::EnterStep) {
        std::erase_if(known, [&](const Arrival& each) { return state.covers(each.state); });
        // A condition that is about to be tested must not lose the path that gave it.
        const auto agrees = [&](const Arrival& each) { return topOf(each.state) == topOf(state); };
        partner = known.size() < pathsKeptApart ? known.end() : std::ranges::find_if(known, agrees);
    }
    if (partner == known.end()) {
        known.push_back({std::move(state)});
    } else {
        partner->state.absorb(state, patience, m_hints.globals);
        partner->isFollowed = false;
    }
}

void RangeInterpreter::notePossibleFault(search::Hazard hazard)
{
    // No trail pauses while the decks are first dealt.
    const bool isDealing = m_address >= m_program.routines[m_program.buildDecks].entry &&
                           m_address < m_program.routines[m_program.opening].entry;
    if (m_address >= std::ssize(m_program.code)) {
        if (hazard.fault != Fault::None)
            m_possibleFaults.conditions << m_gates.lower_bound(m_address)->second.owner;
    } else if (!isDealing) {
        m_possibleFaults.all.insert({m_address, hazard});
    }
}

const std::vector<Range>& RangeInterpreter::read(Summary& summary)
{
    summary.readers.insert(m_junction);
    return summary.ranges;
}

void RangeInterpreter::followAgain(const Summary& summary)
{
    m_work += std::ssize(summary.readers);
    for (const Address reader : summary.readers) {
        for (Arrival& arrival : m_junctions[reader])
            arrival.isFollowed = false;
        m_unfollowed.insert(reader);
    }
}

PossibleFaults findPossibleFaults(const CompiledDesign& compiled, const search::PlayOutline& play,
                                  std::int64_t work, const std::function<bool()>& isCancelled)
{
    RangeInterpreter first(compiled, play, {});
    const PossibleFaults possibleFaults = first.run(work, isCancelled);
    if (possibleFaults.all.empty() || !possibleFaults.complete)
        return possibleFaults;
    // A count may have been widened to unbounded although every rule stores a bounded value in it.
    const PossibleFaults fewer = RangeInterpreter(compiled, play, first.hintsLearnt()).run(work, isCancelled);
    return fewer.complete ? fewer : possibleFaults;
}

} // namespace clockmaker::ranges
