// The instructions that change sheets, decks and clocks, and those that sift records.

#include "core/engine/machine.h"
#include "core/engine/tables.h"

#include <algorithm>
#include <numeric>

namespace clockmaker::engine {
namespace {

void refill(State& state, const DeckLayout& deck, Value pile, Value from)
{
    if (pileSize(state, deck, pile) > 0)
        return;
    for (Value card = 0; card < deck.cards; ++card)
        std::swap(state.cards[deck.indexOf(pile, card)], state.cards[deck.indexOf(from, card)]);
}

/// False, with nothing changed, if the deck would have too many cards to be counted. Its cards are set in
/// order.
bool setCopies(State& state, const DeckLayout& deck, Value card, Value copies)
{
    // Fewer than this cannot add up to an overflow, and spare a large deck the sum.
    if (copies > largestNumber / maxRecords) {
        const auto first = state.cards.begin() + deck.offset;
        if (std::accumulate(first, first + card, copies) > largestNumber)
            return false;
    }
    for (Value pile = 0; pile < deck.piles; ++pile)
        state.cards[deck.indexOf(pile, card)] = pile == 0 ? std::max<Value>(copies, 0) : 0;
    return true;
}

/// With one more record in `table`, and its pairs.
Value cellsAfterAdding(const Program& program, const State& state, std::int32_t table)
{
    Value cells = state.tables[table].width;
    for (std::size_t other = 0; other < state.tables.size(); ++other) {
        const Value pairs = program.tables[other].of == table ? 2 * state.tables[table].size() : 0;
        cells += std::ssize(state.tables[other].cells) + (pairs * state.tables[other].width);
    }
    return cells;
}

/// An insertion sort: it is stable without the buffer that std::stable_sort allocates, and lists are short.
void sortByRank(std::vector<Candidate>& candidates)
{
    constexpr std::size_t longList = 64;
    if (candidates.size() > longList) {
        std::ranges::stable_sort(candidates, std::greater{}, &Candidate::rank);
        return;
    }
    for (auto next = candidates.begin(); next != candidates.end(); ++next) {
        const auto place =
            std::ranges::upper_bound(candidates.begin(), next, next->rank, std::greater{}, &Candidate::rank);
        std::rotate(place, next, next + 1);
    }
}

} // namespace

Machine::Stop Machine::executeChange(Frame& frame, const Instruction& instruction)
{
    switch (instruction.op) {
    case Op::StoreCell: {
        const Value value = frame.pop();
        const Value record = frame.pop();
        if (record == none)
            return pause(frame, Fault::NoValue);
        m_state.tables[instruction.a].cell(record, static_cast<std::int32_t>(instruction.b)) = value;
        break;
    }
    case Op::Refill: refill(m_state, m_program->decks[instruction.a], instruction.b, instruction.c); break;
    case Op::MoveCard: {
        const DeckLayout& deck = m_program->decks[instruction.a];
        const Value card = frame.pop();
        if (card == none || m_state.cards[deck.indexOf(instruction.b, card)] == 0)
            return pause(frame, Fault::CardNotInPile);
        --m_state.cards[deck.indexOf(instruction.b, card)];
        ++m_state.cards[deck.indexOf(instruction.c, card)];
        break;
    }
    case Op::SetCopies:
        if (!setCopies(m_state, m_program->decks[instruction.a], instruction.b, frame.pop()))
            return pause(frame, Fault::Overflow);
        break;
    case Op::AddRecord:
        if (cellsAfterAdding(*m_program, m_state, instruction.a) > maxCellsInPlay)
            return pause(frame, Fault::TooManyRecords, maxCellsInPlay);
        frame.push(addRecord(*m_program, m_state, instruction.a));
        return frame.values.back() == none ? pause(frame, Fault::TooManyRecords) : Stop::No;
    case Op::RemoveRecord:
        if (frame.values.back() == none)
            return pause(frame, Fault::NoValue);
        removeRecord(*m_program, m_state, instruction.a, frame.pop());
        break;
    case Op::RestartClock: m_state.turns[instruction.a] = 0; break;
    default: endGame(); return Stop::Switch;
    }
    return Stop::No;
}

Machine::Stop Machine::executeCandidates(std::int32_t index, const Instruction& instruction)
{
    Frame& frame = frameAt(index);
    std::vector<Candidate>& candidates = frame.candidates;
    switch (instruction.op) {
    case Op::Consider: candidates.push_back({frame.pop(), 0}); break;
    case Op::NextCandidate: {
        const auto next = static_cast<std::size_t>(++frame.slot(instruction.b));
        if (next >= candidates.size() || (instruction.c != 0 && candidates.size() == 1)) {
            frame.next = instruction.a;
        } else {
            frame.push(candidates[next].record);
            noteFind(index, instruction);
        }
        break;
    }
    case Op::Rank: {
        const Value value = frame.pop();
        candidates[frame.slot(instruction.b)].rank = instruction.a != 0 && value != none ? -value : value;
        break;
    }
    case Op::KeepBest:
        if (!candidates.empty()) {
            const Value best = std::ranges::max(candidates, {}, &Candidate::rank).rank;
            std::erase_if(candidates, [best](const Candidate& candidate) { return candidate.rank != best; });
        }
        break;
    case Op::SortByRank: sortByRank(candidates); break;
    default: candidates.clear(); break;
    }
    return Stop::No;
}

} // namespace clockmaker::engine
