#include "core/analysis/search/moves.h"

#include "core/dice/term_distribution.h"
#include "core/dice/throwing.h"
#include "core/engine/tables.h"

#include <algorithm>

namespace clockmaker::search {
namespace {

using engine::Frame;
using engine::Request;
using engine::State;
using engine::StatePart;
using engine::Value;

constexpr qsizetype maxSubjects = 16;
constexpr double workForOneTerm = 2e7;
constexpr std::size_t maxResultsTried = 10'000;
constexpr int sampledThrows = 50;

const ValueSymbol* symbolInSlot(const QList<ValueSymbol>& symbols, Value slot)
{
    const auto found = std::ranges::find(symbols, slot, &ValueSymbol::slot);
    return found == symbols.end() ? nullptr : &*found;
}

void leaveUndecided(std::vector<Value>& values, const QList<ValueSymbol>& symbols)
{
    for (const ValueSymbol& symbol : symbols)
        values[symbol.slot] = undecided;
}

/// The rules may change a column of any record; the subject stands for any record that a player might enter.
void leaveCellsUndecided(engine::RecordTable& table, const TableSymbol& sheet, Value subject)
{
    for (const ValueSymbol& column : sheet.columns) {
        for (Value record = 0; column.isRead && sheet.deck < 0 && record < table.size(); ++record) {
            if (column.isChanged || record == subject)
                table.cell(record, column.slot) = undecided;
        }
    }
}

} // namespace

Moves::Moves(const ProbedProgram& probed, const Symbols& symbols, const CodeSurvey& survey,
             const SearchPlan& plan)
    : m_probed(probed), m_symbols(symbols), m_survey(survey), m_plan(plan)
{}

std::vector<State> Moves::openings(engine::Machine& machine, std::optional<engine::Address> from) const
{
    const FlowSymbol& flow = m_symbols.flows[m_plan.flow];
    machine.setState(m_probed.program().initial);
    machine.buildDecks();
    State dealt = machine.state();
    provideSubject(dealt);

    QList<Value> subjects{engine::none};
    if (flow.subjectTable >= 0) {
        const engine::RecordTable& table = dealt.tables[flow.subjectTable];
        const bool eachMatters = m_survey.tellsSubjectsApart || m_symbols.tables[flow.subjectTable].deck >= 0;
        subjects.clear();
        for (Value record = 0; record < std::min<Value>(table.size(), eachMatters ? maxSubjects : 1);
             ++record)
            subjects << record;
    }

    std::vector<State> states;
    for (const Value subject : std::as_const(subjects)) {
        machine.setState(dealt);
        machine.start(m_plan.flow, subject, {}, from);
        State& state = states.emplace_back(machine.state());
        for (const ValueSymbol& global : m_symbols.globals)
            state.globals[global.slot] = global.isRead ? undecided : global.initial;
        // So a trigger whose condition holds fires at once, and puts right whatever it is there for.
        for (const ValueSymbol& trigger : m_symbols.triggers)
            state.globals[trigger.slot] = static_cast<Value>(TriggerState::No);
        std::ranges::fill(state.turns, undecided);
        leaveUndecided(state.frames.front().values, flow.parameters);
        if (from)
            leaveUndecided(state.frames.front().values, flow.locals);
        for (int table = 0; table < m_symbols.tables.size(); ++table)
            leaveCellsUndecided(state.tables[table], m_symbols.tables[table],
                                table == flow.subjectTable ? subject : engine::none);
        if (from)
            provideLoopRecords(state, *from);
    }
    return states;
}

/// Like a subject, one record with undecided cells stands for all, unless the rules may tell it from another.
void Moves::provideLoopRecords(State& state, engine::Address from) const
{
    const FlowSymbol& flow = m_symbols.flows[m_plan.flow];
    const CompiledDesign& compiled = m_probed.compiled();
    const QList<int> records =
        flow.loopRecords.value(compiled.site(compiled.program.code[from].site).place.step);
    const QList<ValueSymbol> named = flow.parameters + flow.locals;
    const auto tableOf = [&named](int slot) { return symbolInSlot(named, slot)->type.index; };
    for (const int slot : records) {
        const int table = tableOf(slot);
        if (m_survey.tellsSubjectsApart || !useOf({StatePart::Slot, slot}).comparedWith.empty() ||
            table == flow.subjectTable || std::ranges::count(records, table, tableOf) > 1 ||
            m_probed.program().tables[table].kind != engine::TableLayout::Kind::Plain)
            continue;
        if (state.tables[table].size() == 0)
            engine::addRecord(m_probed.program(), state, table);
        state.frames.front().values[slot] = 0;
        leaveCellsUndecided(state.tables[table], m_symbols.tables[table], 0);
    }
}

void Moves::provideSubject(State& state) const
{
    const int table = m_symbols.flows.value(m_plan.flow).subjectTable;
    if (table >= 0 && state.tables[table].size() == 0 &&
        m_probed.program().tables[table].kind == engine::TableLayout::Kind::Plain)
        engine::addRecord(m_probed.program(), state, table);
}

std::vector<Move> Moves::from(engine::Machine& machine, const Request& request)
{
    const State& state = machine.state();
    if (const engine::Instruction* read = m_probed.probedBy(request)) {
        const Frame& frame = state.frames[request.frame];
        const engine::Location input = engine::infoOf(m_probed.program(), *read).access.location;
        // A cell's probe has left the record below the operand of its own request.
        const Value record = input.part == StatePart::Cell ? frame.values.end()[-2] : engine::none;
        return forInput(state, input, record, frame.routine);
    }
    switch (request.kind) {
    case Request::Kind::NextTurn: return betweenTrails(machine);
    case Request::Kind::Question: {
        const int index = m_probed.compiled().site(request.site).index;
        return tried(state, answerTo(index, request),
                     {.site = request.site, .input = {StatePart::Answer, index}});
    }
    case Request::Kind::Roll: return forRoll(request);
    default: break;
    }
    std::vector<Move> moves;
    for (const auto& [answer, weight] : request.options) {
        if (weight > 0 || request.isForPlayer())
            moves.push_back({.value = answer, .site = request.site});
    }
    return moves;
}

std::vector<Move> Moves::forInput(const State& state, engine::Location key, Value record, int flow)
{
    Move move{.kind = Move::Kind::Input, .input = key, .record = record};
    if (key.part == StatePart::Turn) {
        const Value first = key.index == 0 ? 1 : 0;
        return tried(state, {.type = {Type::Kind::Number}, .initial = 1, .least = first}, move);
    }
    if (key.part == StatePart::Global) {
        move.symbol = symbolInSlot(m_symbols.globals, key.index);
    } else if (key.part == StatePart::Slot) {
        move.flowOfSlot = flow;
        move.symbol = symbolInSlot(m_symbols.flows[flow].parameters, key.index);
        move.symbol = move.symbol ? move.symbol : symbolInSlot(m_symbols.flows[flow].locals, key.index);
    } else {
        move.symbol = symbolInSlot(m_symbols.tables[key.index].columns, key.column);
        ValueSymbol cell = *move.symbol;
        if (const engine::RecordTable& table = m_probed.program().initial.tables[key.index];
            move.record < table.size())
            cell.initial = table.cell(move.record, cell.slot);
        return tried(state, cell, move);
    }
    return tried(state, *move.symbol, move);
}

ValueSymbol Moves::answerTo(int question, const Request& request) const
{
    const QuestionSymbol& asked = m_symbols.questions[question];
    return {.type = asked.type,
            .initial = request.options.empty() ? 0 : request.options.front().answer,
            .least = asked.least,
            .most = asked.most};
}

std::vector<Move> Moves::forRoll(const Request& request)
{
    auto known =
        std::ranges::find_if(m_results, [&](const auto& each) { return each.first == request.term; });
    if (known == m_results.end()) {
        std::vector<Value> results;
        dice::Budget budget(workForOneTerm);
        const std::optional<dice::Distribution> odds = dice::distributionOf(request.term, budget);
        if (odds && odds->entries.size() <= maxResultsTried) {
            for (const dice::Distribution::Entry& entry : odds->entries)
                results.push_back(entry.value);
        } else {
            m_exhaustive = false;
            m_sampledDice = true;
            dice::Generator generator(0);
            for (int sample = 0; sample < sampledThrows; ++sample)
                results.push_back(dice::roll(request.term, generator));
        }
        known = m_results.emplace(m_results.end(), request.term, std::move(results));
    }
    std::vector<Move> moves;
    for (const Value result : known->second)
        moves.push_back({.value = result, .site = request.site});
    return moves;
}

std::vector<Move> Moves::betweenTrails(engine::Machine& machine)
{
    std::set<Value> clocks;
    for (const Frame& frame : machine.state().frames) {
        if (frame.status != Frame::Status::Waiting)
            continue;
        for (const engine::WaitBranch& branch :
             m_probed.program().waits[m_probed.program().code[frame.next].a])
            clocks.insert(branch.clock);
    }
    std::vector<Move> moves;
    moves.reserve(clocks.size());
    for (const Value clock : clocks)
        moves.push_back({.kind = Move::Kind::Turn, .value = clock});
    return moves;
}

InputUse Moves::useOf(engine::Location key) const
{
    const auto surveyed = m_survey.inputs.find(key);
    return surveyed == m_survey.inputs.end() ? InputUse{.onlyCompared = false} : surveyed->second;
}

TrialValues Moves::valuesToTry(const State& state, const ValueSymbol& symbol, const Move& move) const
{
    const InputUse use = useOf(move.input);
    TrialValues trials = trialValues(m_probed.compiled(), state, symbol, use, m_plan.wholeRange);

    // Effects may have taken a number past its range before the search began.
    const bool isChanged = move.input.part == StatePart::Slot
                               ? m_probed.changesSlot(m_symbols.flows[move.flowOfSlot].id, move.input.index)
                               : symbol.isChanged;
    const auto isInside = [&symbol](Value constant) {
        return (!symbol.least || constant > *symbol.least) && (!symbol.most || constant < *symbol.most);
    };
    if (isChanged && symbol.type.kind == Type::Kind::Number)
        trials.exhaustive =
            trials.exhaustive && use.onlyCompared && std::ranges::all_of(use.comparedWith, isInside);
    return trials;
}

std::vector<Move> Moves::tried(const State& state, const ValueSymbol& symbol, Move move)
{
    const TrialValues trials = valuesToTry(state, symbol, move);
    m_exhaustive = m_exhaustive && trials.exhaustive;
    std::vector<Move> moves;
    for (const TrialValue& trial : trials.values) {
        move.value = trial.value;
        move.guessed = trial.guessed;
        move.isUsual = trial.value == symbol.initial;
        moves.push_back(move);
    }
    return moves;
}

void Moves::make(engine::Machine& machine, const Move& move) const
{
    State& state = machine.state();
    if (move.kind == Move::Kind::Turn) {
        const bool wasUndecided = state.turns[move.value] == undecided;
        machine.nextTurn(static_cast<std::int32_t>(move.value), {.assumeEvents = true, .runPhases = false});
        if (wasUndecided)
            state.turns[move.value] = undecided;
        return;
    }
    if (move.kind == Move::Kind::Answer) {
        machine.answer(move.value);
        return;
    }
    const auto [part, index, column] = move.input;
    if (part == StatePart::Global)
        state.globals[index] = move.value;
    else if (part == StatePart::Turn)
        state.turns[index] = move.value;
    else if (part == StatePart::Cell)
        state.tables[index].cell(move.record, move.symbol->slot) = move.value;
    // Trails that forked before a slot's value was needed must agree on it.
    for (Frame& frame : state.frames) {
        if (part == StatePart::Slot && frame.routine == move.flowOfSlot && frame.values[index] == undecided)
            frame.values[index] = move.value;
    }
    machine.answer(1);
}

void Moves::simplify(State& state) const
{
    for (const ValueSymbol& global : m_symbols.globals) {
        if (!global.isRead)
            state.globals[global.slot] = global.initial;
    }
    simplifyFrames(state);
}

void Moves::simplifyFrames(State& state) const
{
    std::vector<engine::TrailId> trails;
    for (Frame& frame : state.frames) {
        // A turn sequence has no locals, and is no trail.
        if (frame.routine >= m_symbols.flows.size())
            continue;
        for (const ValueSymbol& local : m_symbols.flows.at(frame.routine).locals) {
            if (!m_survey.inputs.contains({StatePart::Slot, local.slot}))
                frame.values[local.slot] = local.initial;
        }
        auto known = std::ranges::find(trails, frame.trail);
        if (known == trails.end())
            known = trails.insert(known, frame.trail);
        frame.trail = static_cast<engine::TrailId>(known - trails.begin() + 1);
    }
    const auto focus = std::ranges::find(trails, state.focus);
    state.focus = static_cast<engine::TrailId>(focus == trails.end() ? 0 : focus - trails.begin() + 1);
    state.lastTrail = static_cast<engine::TrailId>(trails.size());
}

} // namespace clockmaker::search
