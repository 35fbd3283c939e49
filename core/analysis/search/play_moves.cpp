#include "core/analysis/search/play_moves.h"

#include <algorithm>

namespace clockmaker::search {
namespace {

using engine::Frame;
using engine::Op;
using engine::State;
using engine::StatePart;
using engine::Value;

/// Repeating an action can always open too many trails, but that is not an error in the design.
constexpr std::size_t mostFramesBeforeAction = 12;

/// The probed program's spare global is free between requests, and marks a game that is being set up.
bool isBeingSetUp(const State& state)
{
    return state.globals.back() != 0;
}

} // namespace

PlayMoves::PlayMoves(const ProbedProgram& probed, const SearchPlan& plan)
    : Moves(probed, plan.play->symbols, plan.play->survey, plan), m_play(*plan.play)
{}

std::vector<State> PlayMoves::openings(engine::Machine& /*machine*/,
                                       std::optional<engine::Address> /*from*/) const
{
    State state = m_probed.program().initial;
    state.globals.back() = 1;
    provideSubject(state);

    for (const ValueSymbol& global : m_symbols.globals) {
        if (global.isRead && (global.isSetting || m_plan.variesStart) && mayStartOtherwise(global))
            state.globals[global.slot] = undecided;
    }
    for (int table = 0; m_plan.variesStart && table < m_symbols.tables.size(); ++table) {
        for (const ValueSymbol& column : m_symbols.tables[table].columns) {
            const bool varies = column.isRead && mayStartOtherwise(m_symbols.tables[table], column);
            for (Value record = 0; varies && record < state.tables[table].size(); ++record)
                state.tables[table].cell(record, column.slot) = undecided;
        }
    }
    return {state};
}

bool PlayMoves::goesOnWithoutTrails(const State& state) const
{
    return m_plan.flow == SearchPlan::wholeGame || isBeingSetUp(state);
}

std::vector<Move> PlayMoves::betweenTrails(engine::Machine& machine)
{
    const State& state = machine.state();
    if (isBeingSetUp(state))
        return forSetUp(state);
    if (m_plan.flow != SearchPlan::wholeGame) {
        std::vector<Move> moves = Moves::betweenTrails(machine);
        addEvents(moves, state);
        return moves;
    }

    const auto holds = [&](const engine::Query& condition, ItemId owner) {
        const std::optional<Value> value = machine.evaluate(condition);
        if (!value)
            m_failedConditions << owner;
        return value == 1;
    };
    std::vector<Move> moves;
    for (Value clock = 0; clock < std::ssize(m_play.clockConditions); ++clock) {
        const engine::Query& condition = m_play.clockConditions[clock];
        if (std::vector<Move> inputs = forWhatIsReadBy(state, condition.code); !inputs.empty())
            return inputs;
        if (holds(condition, m_symbols.clocks[clock].id))
            moves.push_back({.kind = Move::Kind::Turn, .value = clock});
    }
    for (Value index = 0; index < std::ssize(m_play.actions); ++index) {
        const PlayOutline::Action& action = m_play.actions[index];
        if (std::vector<Move> inputs = forWhatIsReadBy(state, action.condition.code); !inputs.empty())
            return inputs;
        if (state.frames.size() > mostFramesBeforeAction)
            m_exhaustive = false;
        else if (holds(action.condition, action.id))
            addStarts(moves, state, action.flow, {.kind = Move::Kind::Action, .value = index});
    }
    addEvents(moves, state);
    return moves;
}

std::vector<Move> PlayMoves::forSetUp(const State& state)
{
    const engine::Program& program = m_probed.compiled().program;
    std::vector<Move> moves;
    for (const std::int32_t routine : {program.buildDecks, program.primeTriggers}) {
        if (routine < 0 || !moves.empty())
            break;
        const auto first = program.code.begin() + program.routines[routine].entry;
        const auto last = std::ranges::find(first, program.code.end(), Op::Yield, &engine::Instruction::op);
        moves = forWhatIsReadBy(state, {first, last});
    }
    if (moves.empty() && m_plan.flow == SearchPlan::wholeGame)
        moves.push_back({.kind = Move::Kind::Begin});
    else if (moves.empty())
        addStarts(moves, state, m_plan.flow, {.kind = Move::Kind::Begin});
    return moves;
}

std::vector<Move> PlayMoves::forWhatIsReadBy(const State& state, std::span<const engine::Instruction> code)
{
    for (const engine::Instruction& instruction : code) {
        const engine::InstructionInfo info = engine::infoOf(m_probed.program(), instruction);
        const engine::Location& key = info.access.location;
        if (info.reads(StatePart::Global) && state.globals[key.index] == undecided)
            return forInput(state, key, engine::none, 0);
        for (Value record = 0; info.reads(StatePart::Cell) && record < state.tables[key.index].size();
             ++record) {
            if (state.tables[key.index].cell(record, static_cast<std::int32_t>(key.column)) == undecided)
                return forInput(state, key, record, 0);
        }
    }
    return {};
}

void PlayMoves::addStarts(std::vector<Move>& moves, const State& state, int flow, Move move) const
{
    const int table = m_symbols.flows[flow].subjectTable;
    if (table < 0)
        moves.push_back(move);
    for (move.record = 0; table >= 0 && move.record < state.tables[table].size(); ++move.record) {
        if (state.tables[table].cell(move.record, engine::RecordTable::Present) != 0)
            moves.push_back(move);
    }
}

void PlayMoves::addEvents(std::vector<Move>& moves, const State& state) const
{
    const engine::Program& program = m_probed.program();
    for (const Frame& frame : state.frames) {
        if (frame.status != Frame::Status::Waiting)
            continue;
        for (const engine::WaitBranch& branch : program.waits[program.code[frame.next].a]) {
            if (branch.event >= 0)
                moves.push_back({.kind = Move::Kind::Event,
                                 .value = branch.event,
                                 .record = static_cast<Value>(frame.trail)});
        }
    }
}

void PlayMoves::make(engine::Machine& machine, const Move& move) const
{
    const auto index = static_cast<std::int32_t>(move.value);
    switch (move.kind) {
    case Move::Kind::Begin:
        machine.state().globals.back() = 0;
        machine.buildDecks();
        if (m_plan.flow == SearchPlan::wholeGame)
            machine.beginGame();
        else
            startFlow(machine, m_plan.flow, move.record);
        break;
    case Move::Kind::Turn:
        machine.nextTurn(index, {.assumeEvents = true, .runPhases = m_plan.flow == SearchPlan::wholeGame});
        break;
    case Move::Kind::Action: startFlow(machine, m_play.actions[index].flow, move.record); break;
    case Move::Kind::Event: machine.reportEvent(static_cast<engine::TrailId>(move.record), index); break;
    default: Moves::make(machine, move);
    }
}

void PlayMoves::startFlow(engine::Machine& machine, int flow, Value subject) const
{
    machine.start(flow, subject, std::vector<Value>(m_symbols.flows[flow].parameters.size(), undecided));
}

void PlayMoves::simplify(State& state) const
{
    if (!m_plan.keepsCounts)
        forgetCounts(state);
    for (int clock = 0; clock < std::ssize(state.turns); ++clock) {
        // Beyond the last constant that the turn is compared with, all turns are equivalent.
        const auto use = m_survey.inputs.find({StatePart::Turn, clock});
        const InputUse read = use == m_survey.inputs.end() ? InputUse{} : use->second;
        const Value last = read.comparedWith.empty() ? 0 : std::max<Value>(0, *read.comparedWith.rbegin());
        if (read.onlyCompared && !m_play.restartedClocks.contains(clock))
            state.turns[clock] = std::min(state.turns[clock], last + 1);
    }
    simplifyFrames(state);
}

void PlayMoves::forgetCounts(State& state) const
{
    const auto forget = [](Value& value, const ValueSymbol& symbol) {
        // A value of none is kept, since adding to it is a fault.
        if (!symbol.isRead && symbol.isChanged && symbol.type.kind == Type::Kind::Number &&
            value != engine::none)
            value = 0;
    };
    for (const ValueSymbol& global : m_symbols.globals)
        forget(state.globals[global.slot], global);
    for (int table = 0; table < m_symbols.tables.size(); ++table) {
        for (const ValueSymbol& column : m_symbols.tables[table].columns) {
            for (Value record = 0; !column.isRead && record < state.tables[table].size(); ++record)
                forget(state.tables[table].cell(record, column.slot), column);
        }
    }
}

ValueSymbol PlayMoves::answerTo(int question, const engine::Request& request) const
{
    ValueSymbol answer = m_play.answers[question];
    answer.initial = request.options.front().answer;
    return answer;
}

TrialValues PlayMoves::valuesToTry(const State& state, const ValueSymbol& symbol, const Move& move) const
{
    ValueSymbol bounded = symbol;
    if (symbol.type.kind == Type::Kind::Number)
        std::tie(bounded.least, bounded.most) = knownStartRange(symbol);
    const InputUse use = useOf(move.input);
    TrialValues trials = trialValues(m_probed.compiled(), state, bounded, use, m_plan.wholeRange);
    trials.values.removeIf([](const TrialValue& trial) { return trial.guessed; });
    if (symbol.initial == engine::none && trials.values.first().value != engine::none)
        trials.values.prepend(TrialValue{engine::none});
    if (symbol.type.kind == Type::Kind::Record)
        trials.exhaustive = state.tables[symbol.type.index].size() <= m_plan.wholeRange;
    else if (symbol.type.kind == Type::Kind::Text)
        trials.exhaustive = use.onlyCompared;
    return trials;
}

} // namespace clockmaker::search
