// Stopping to ask, and taking the answer.

#include "core/dice/kept_roll.h"
#include "core/engine/answer_memory.h"
#include "core/engine/frame_operations.h"
#include "core/engine/instruction_table.h"
#include "core/engine/machine.h"
#include "core/engine/odds_limits.h"
#include "core/engine/piles.h"

#include <algorithm>

namespace clockmaker::engine {
namespace {

Value asWeight(Value value)
{
    return std::clamp<Value>(value, 0, largestWeight);
}

void evenOutIfWeightless(std::vector<WeightedAnswer>& options)
{
    if (std::ranges::all_of(options, [](const WeightedAnswer& option) { return option.weight == 0; })) {
        for (WeightedAnswer& option : options)
            option.weight = 1;
    }
}

void pushKeptRoll(Frame& frame, const dice::KeptRoll& roll)
{
    frame.push(roll.total);
    frame.push(Value{roll.doubles});
    frame.push(roll.highest.value_or(none));
    frame.push(roll.lowest.value_or(none));
}

} // namespace

/// The frame is left at the instruction, so that running it again makes the same request.
Stop Machine::request(std::int32_t index, Request::Kind kind, Site site)
{
    m_request.kind = kind;
    m_request.site = site;
    m_request.frame = index;
    m_request.trail = index < 0 ? TrailId{} : frameAt(index).trail;
    m_request.arguments.clear();
    if (index < 0 || kind == Request::Kind::Roll)
        m_request.options.clear();
    if (index >= 0)
        --frameAt(index).next;
    return Stop::Request;
}

Stop Machine::requestRoll(std::int32_t index, const Instruction& instruction)
{
    Frame& frame = frameAt(index);
    dice::Term& term = m_request.term;
    term = m_program->terms[instruction.a];
    const RollShape shape = RollShape::of(instruction);
    if (instruction.b != 0) {
        auto operand = frame.values.end() - shape.stack().taken;
        if (shape.takesCount)
            term.count = *operand++;
        if (shape.takesSides)
            term.sides = *operand++;
        if (!term.isWithinLimits())
            return pause(frame, Fault::BadDice);
        if (std::find(operand, frame.values.end(), none) != frame.values.end())
            return pause(frame, Fault::NoValue);
        term.forEachTest([&operand](dice::FaceTest& test) {
            if (test.takesValue)
                test.face = *operand++;
        });
    }
    if (term.count > 0)
        return request(index, Request::Kind::Roll, instruction.site);
    frame.drop(shape.stack().taken);
    if (shape.keepsDice)
        pushKeptRoll(frame, {});
    else
        frame.push(0);
    return Stop::No;
}

Stop Machine::requestYesOrNo(std::int32_t index, Request::Kind kind, Site site)
{
    Value& top = frameAt(index).values.back();
    const Value percent = std::clamp<Value>(top, 0, certainPercent);
    if (kind == Request::Kind::Chance && percent % certainPercent == 0) {
        top = percent / certainPercent;
        return Stop::No;
    }
    m_request.options.assign({{1, percent}, {0, certainPercent - percent}});
    return request(index, kind, site);
}

Stop Machine::requestChoice(std::int32_t index, const Instruction& instruction)
{
    Frame& frame = frameAt(index);
    const bool playerDecides = frame.values.back() == 1;
    std::vector<WeightedAnswer>& options = m_request.options;
    options.clear();
    for (Value row = 0; row < instruction.a; ++row) {
        if (const Value weight = frame.values.end()[row - instruction.a - 1]; weight != none)
            options.push_back({row, asWeight(weight)});
    }
    if (options.empty())
        return pause(frame, Fault::NothingToChoose);
    evenOutIfWeightless(options);
    if (playerDecides)
        return request(index, Request::Kind::Choice, instruction.site);

    std::erase_if(options, [](const WeightedAnswer& option) { return option.weight == 0; });
    if (options.size() > 1)
        return request(index, Request::Kind::Lot, instruction.site);
    frame.drop(instruction.a + 1);
    frame.push(options.front().answer);
    return Stop::No;
}

bool Machine::recall(std::int32_t index, const Instruction& instruction)
{
    Frame& frame = frameAt(index);
    const std::vector<Value>& memory = memoryOf(index, instruction.b);
    m_work += std::ssize(memory);
    const auto known = recallAnswer(memory, instruction.b, std::span(frame.values).last(instruction.c));
    if (known) {
        frame.drop(instruction.c);
        frame.push(*known);
    }
    return known.has_value();
}

std::vector<Value>& Machine::memoryOf(std::int32_t index, Value question)
{
    switch (m_program->questions[question]) {
    case AnswerScope::Turn: return m_state.turnAnswers;
    case AnswerScope::Game: return m_state.gameAnswers;
    case AnswerScope::Frame: break;
    }
    return keeperOfAnswers(index).answers;
}

bool Machine::nextCandidate(std::int32_t index, const Instruction& instruction)
{
    Frame& frame = frameAt(index);
    const auto next = static_cast<std::size_t>(++frame.slot(instruction.b));
    if (next == 0)
        tellSifting(index);
    if (next >= frame.candidates.size() || (instruction.c != 0 && frame.candidates.size() == 1))
        return true;
    frame.push(frame.candidates[next].record);
    noteFind(index, instruction);
    return false;
}

void Machine::keepBestCandidates(Frame& frame, std::int32_t index)
{
    tellSifting(index);
    keepBest(frame.candidates);
}

void Machine::tellSifting(std::int32_t index)
{
    if (m_observer && index >= 0)
        m_observer->sifting(frameAt(index), frameAt(index).next - 1);
}

void Machine::noteFind(std::int32_t index, const Instruction& instruction)
{
    if (instruction.finder != 0 && !m_program->questions.empty())
        markFind(keeperOfAnswers(index).answers, instruction.finder, !m_reusesAnswers);
}

Stop Machine::requestAnswer(std::int32_t index, const Instruction& instruction)
{
    const Frame& frame = frameAt(index);
    const auto weights = frame.values.end() - weightValuesOf(instruction);
    std::vector<WeightedAnswer>& options = m_request.options;
    options.clear();
    for (auto pair = weights; pair != frame.values.end(); pair += 2)
        options.push_back({pair[0], asWeight(pair[1])});
    if (instruction.a < 0) {
        const RecordTable& table = m_state.tables[-instruction.a - 1];
        for (Value record = 0; record < table.size(); ++record) {
            if (table.cell(record, RecordTable::Present) != 0)
                options.push_back({record, 1});
        }
    }
    if (options.empty())
        options.push_back({none, 1});
    evenOutIfWeightless(options);
    request(index, Request::Kind::Question, instruction.site);
    m_request.arguments.assign(weights - instruction.c, weights);
    return Stop::Request;
}

Stop Machine::requestCandidate(std::int32_t index, const Instruction& instruction)
{
    Frame& frame = frameAt(index);
    const bool byLot = instruction.op == Op::DrawLot;
    tellSifting(index);
    if (frame.candidates.size() <= 1) {
        if (byLot) {
            if (!frame.candidates.empty())
                noteFind(index, instruction);
            frame.push(frame.candidates.empty() ? none : frame.candidates.front().record);
            frame.candidates.clear();
        }
        return Stop::No;
    }
    m_request.options.clear();
    const bool areEquallyLikely = byLot || instruction.a != 0;
    for (const Candidate& candidate : frame.candidates)
        m_request.options.push_back({candidate.record, Value{areEquallyLikely}});
    if (!byLot)
        m_request.options.push_back({none, Value{!areEquallyLikely}});
    return request(index, byLot ? Request::Kind::Lot : Request::Kind::Pick, instruction.site);
}

void Machine::answer(Value value)
{
    const std::int32_t index = frameToRun();
    if (index < 0)
        return;
    resetLoopCounts();
    Frame& frame = frameAt(index);
    const Instruction& asked = m_program->code[frame.next++];
    const InstructionInfo info = infoOf(*m_program, asked);
    if (m_observer && value != none && (asked.op == Op::AskPick || asked.op == Op::DrawLot))
        m_observer->candidateChosen(frame, frame.next - 1, value);
    if (asked.op == Op::Ask) {
        rememberAnswer(memoryOf(index, asked.b), asked.b,
                       std::span(frame.values).last(info.stack.taken).first(asked.c), value, asked.finder);
    } else if (asked.op == Op::AskPick && value != none) {
        frame.candidates.assign({{value, 0}});
    } else if (asked.op == Op::DrawLot) {
        frame.candidates.clear();
        noteFind(index, asked);
    } else if (asked.op == Op::DrawCard) {
        forgetBack(m_state, asked.a, asked.b);
        takeTopCard(index, asked, value);
    } else if (asked.op == Op::PeekCard) {
        forgetBack(m_state, asked.a, 0);
        stackCard(m_state, {.deck = asked.a, .card = value});
    }
    frame.drop(info.stack.taken);
    if (asked.op == Op::Roll && RollShape::of(asked).keepsDice)
        pushKeptRoll(frame, dice::KeptRoll::unpacked(value));
    else if (info.stack.left > 0)
        frame.push(value);
}

} // namespace clockmaker::engine
