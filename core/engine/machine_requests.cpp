// Stopping to ask, and taking the answer.

#include "core/engine/answer_memory.h"
#include "core/engine/machine.h"
#include "core/engine/odds_limits.h"
#include "core/engine/stack_effect.h"
#include "core/engine/tables.h"

#include <algorithm>

namespace clockmaker::engine {
namespace {

Value asWeight(Value value)
{
    return std::clamp<Value>(value, 0, largestWeight);
}

void evenOutIfWeightless(std::vector<Option>& options)
{
    if (std::ranges::all_of(options, [](const Option& option) { return option.weight == 0; })) {
        for (Option& option : options)
            option.weight = 1;
    }
}

} // namespace

Machine::Stop Machine::executeRequest(std::int32_t index, const Instruction& instruction)
{
    switch (instruction.op) {
    case Op::Chance: return requestYesOrNo(index, Request::Kind::Chance, instruction.site);
    case Op::AskEvent: return requestYesOrNo(index, Request::Kind::Event, instruction.site);
    case Op::Choose: return requestChoice(index, instruction);
    case Op::Recall: recall(index, instruction); return Stop::No;
    case Op::Ask: return requestAnswer(index, instruction);
    case Op::DrawCard: return requestCard(index, instruction);
    default: return requestCandidate(index, instruction);
    }
}

/// The frame is left at the instruction, so that running it again makes the same request.
Machine::Stop Machine::request(std::int32_t index, Request::Kind kind, Site site)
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

Machine::Stop Machine::requestRoll(std::int32_t index, const Instruction& instruction)
{
    Frame& frame = frameAt(index);
    dice::Term& term = m_request.term;
    term = m_program->terms[instruction.a];
    if (instruction.b != 0) {
        if ((instruction.b & 1) != 0)
            term.count = frame.values.end()[-operandsOfRoll(instruction)];
        if ((instruction.b & 2) != 0)
            term.sides = frame.values.back();
        if (!term.isWithinLimits())
            return pause(frame, Fault::BadDice);
    }
    if (term.count > 0)
        return request(index, Request::Kind::Roll, instruction.site);
    frame.drop(operandsOfRoll(instruction));
    frame.push(0);
    return Stop::No;
}

Machine::Stop Machine::requestYesOrNo(std::int32_t index, Request::Kind kind, Site site)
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

Machine::Stop Machine::requestChoice(std::int32_t index, const Instruction& instruction)
{
    Frame& frame = frameAt(index);
    const bool playerDecides = frame.values.back() == 1;
    std::vector<Option>& options = m_request.options;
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

    std::erase_if(options, [](const Option& option) { return option.weight == 0; });
    if (options.size() > 1)
        return request(index, Request::Kind::Lot, instruction.site);
    frame.drop(instruction.a + 1);
    frame.push(options.front().answer);
    return Stop::No;
}

void Machine::recall(std::int32_t index, const Instruction& instruction)
{
    Frame& frame = frameAt(index);
    const std::span<const Value> arguments = std::span(frame.values).last(instruction.c);
    if (const std::optional<Value> known =
            recallAnswer(memoryOf(index, instruction.b), instruction.b, arguments)) {
        frame.drop(instruction.c);
        frame.push(*known);
        frame.next = instruction.a;
    }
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

void Machine::noteFind(std::int32_t index, const Instruction& instruction)
{
    if (instruction.finder != 0 && !m_program->questions.empty())
        markFind(keeperOfAnswers(index).answers, instruction.finder, !m_reusesAnswers);
}

Machine::Stop Machine::requestAnswer(std::int32_t index, const Instruction& instruction)
{
    const Frame& frame = frameAt(index);
    const auto weights = frame.values.end() - weightValuesOf(instruction);
    std::vector<Option>& options = m_request.options;
    options.clear();
    for (auto pair = weights; pair != frame.values.end(); pair += 2)
        options.push_back({pair[0], asWeight(pair[1])});
    if (instruction.a < 0) {
        const Table& table = m_state.tables[-instruction.a - 1];
        for (Value record = 0; record < table.size(); ++record) {
            if (table.cell(record, Table::Present) != 0)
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

Machine::Stop Machine::requestCard(std::int32_t index, const Instruction& instruction)
{
    const DeckLayout& deck = m_program->decks[instruction.a];
    m_request.options.clear();
    for (Value card = 0; card < deck.cards; ++card) {
        if (const Value copies = m_state.cards[deck.indexOf(instruction.b, card)]; copies > 0)
            m_request.options.push_back({card, copies});
    }
    if (!m_request.options.empty())
        return request(index, Request::Kind::Card, instruction.site);
    frameAt(index).push(none);
    return Stop::No;
}

Machine::Stop Machine::requestCandidate(std::int32_t index, const Instruction& instruction)
{
    Frame& frame = frameAt(index);
    const bool byLot = instruction.op == Op::DrawLot;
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
    for (const Candidate& candidate : frame.candidates)
        m_request.options.push_back({candidate.record, byLot ? 1 : 0});
    if (!byLot)
        m_request.options.push_back({none, 1});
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
    // Most answers are rolls, and a test for them is cheaper than the switch's jump.
    if (asked.op == Op::Roll) {
        frame.drop(operandsOfRoll(asked));
        frame.push(value);
        return;
    }
    switch (asked.op) {
    case Op::Choose: frame.drop(asked.a + 1); break;
    case Op::Ask:
        frame.drop(weightValuesOf(asked));
        rememberAnswer(memoryOf(index, asked.b), asked.b, std::span(frame.values).last(asked.c), value,
                       asked.finder);
        frame.drop(asked.c);
        break;
    case Op::DrawCard:
        --m_state.cards[m_program->decks[asked.a].indexOf(asked.b, value)];
        ++m_state.cards[m_program->decks[asked.a].indexOf(asked.c, value)];
        noteFind(index, asked);
        break;
    case Op::AskPick:
        if (value != none)
            frame.candidates.assign({{value, 0}});
        return;
    case Op::DrawLot:
        frame.candidates.clear();
        noteFind(index, asked);
        break;
    default: frame.drop(1); break;
    }
    frame.push(value);
}

} // namespace clockmaker::engine
