// The interpreter's loop, with its commonest instructions and its limits on work.

#include "core/engine/frame_operations.h"
#include "core/engine/fused_reader.h"
#include "core/engine/machine.h"

#include <functional>

namespace clockmaker::engine {
namespace {

/// How many steps before the limit the sites of a loop are collected.
constexpr std::int64_t stepsWatched = 500;

void loadCell(Frame& frame, const RecordTable& table, Value column)
{
    if (Value& record = frame.top(); record != none)
        record = table.cell(record, static_cast<std::int32_t>(column));
}

} // namespace

Stop Machine::execute(Frame& frame, std::int32_t index, const Instruction* code)
{
    // Jumps change only this copy, which stays in a register. Reading it back from the frame is far slower.
    Address next = frame.next;
    for (;;) {
        const Instruction& now = code[next];
        frame.next = ++next;
        ++m_work;
        if (const Stop stop = perform(frame, index, now, next); stop != Stop::No)
            return stop;
    }
}

// With no default, so that the compiler asks for the case of a new instruction.
// NOLINTNEXTLINE(readability-function-size): a line for each instruction.
inline Stop Machine::perform(Frame& frame, std::int32_t index, const Instruction& now, Address& next)
{
    switch (now.op) {
    case Op::Push: frame.push(now.b); break;
    case Op::Drop: frame.drop(now.a); break;
    case Op::Slide: slide(frame, now.a); break;
    case Op::LoadSlot: frame.push(frame.slot(now.a)); break;
    case Op::StoreSlot: frame.slot(now.a) = frame.pop(); break;
    case Op::LoadGlobal: frame.push(m_state.globals[now.a]); break;
    case Op::StoreGlobal: m_state.globals[now.a] = frame.pop(); break;
    case Op::AddToGlobal: return addToGlobal(frame, now.a);
    case Op::LoadCell: loadCell(frame, m_state.tables[now.a], now.b); break;
    case Op::StoreCell: return storeCell(frame, now);
    case Op::LoadTurn: frame.push(m_state.turns[now.a]); break;
    case Op::FindPair: findPair(frame, now.a); break;
    case Op::CountCards: return countCards(frame, now);
    case Op::Add: return calculate(frame, frame.pop(), std::plus());
    case Op::Subtract: return subtract(frame, index, now);
    case Op::Multiply: return calculate(frame, frame.pop(), boundedProduct);
    case Op::Divide: return divide(frame, dividedDown);
    case Op::Modulo: return divide(frame, remainderOf);
    case Op::Least: combine(frame, leastOf); break;
    case Op::Most: combine(frame, std::ranges::max); break;
    case Op::Equal: combine(frame, std::equal_to()); break;
    case Op::NotEqual: combine(frame, std::not_equal_to()); break;
    case Op::Less: compare(frame, std::less()); break;
    case Op::AtMost: compare(frame, std::less_equal()); break;
    case Op::Greater: compare(frame, std::greater()); break;
    case Op::AtLeast: compare(frame, std::greater_equal()); break;
    case Op::Negate: return negateIf(frame, true);
    case Op::Absolute: return negateIf(frame, frame.top() < 0);
    case Op::Not: frame.top() = Value{!holds(frame.top())}; break;
    case Op::Jump: next = now.a; break;
    case Op::JumpIf: jumpIf(next, holds(frame.pop()), now.a); break;
    case Op::JumpUnless: jumpIf(next, !holds(frame.pop()), now.a); break;
    case Op::NextRecord: return nextRecord(frame, now, next);
    case Op::LookUp: return lookUp(frame, m_program->rollTables[now.a], next);
    case Op::Fail: return pause(frame, static_cast<Fault>(now.a), now.b != 0 ? frame.top() : 0);
    case Op::EnterStep: return enterStep(frame, now.site);
    case Op::Roll: return roll(frame, index, now);
    case Op::Chance: return requestYesOrNo(index, Request::Kind::Chance, now.site);
    case Op::Choose: return requestChoice(index, now);
    case Op::Recall: jumpIf(next, recall(index, now), now.a); return checkWork(frame);
    case Op::Ask: return requestAnswer(index, now);
    case Op::AskEvent: return requestYesOrNo(index, Request::Kind::Event, now.site);
    case Op::DrawCard:
    case Op::PeekCard: return requestCard(index, now);
    case Op::AskPick:
    case Op::DrawLot: return requestCandidate(index, now);
    case Op::Consider: frame.candidates.push_back({frame.pop(), 0}); break;
    case Op::NextCandidate: jumpIf(next, nextCandidate(index, now), now.a); break;
    case Op::Rank: rank(frame, now); break;
    case Op::KeepBest: keepBestCandidates(frame, index); break;
    case Op::SortByRank: sortByRank(frame.candidates); break;
    case Op::ForgetCandidates: forgetCandidates(frame); break;
    case Op::Refill: return refill(frame, now);
    case Op::MoveCard:
    case Op::PutOnTop:
    case Op::PutAtBottom: return moveCard(frame, now);
    case Op::SetCopies: return setCopies(frame, now);
    case Op::AddRecord: return addRecord(frame, now.a);
    case Op::RemoveRecord: return removeRecord(frame, now.a);
    case Op::RestartClock: m_state.turns[now.a] = 0; break;
    case Op::EndGame: endGame(); return Stop::Switch;
    case Op::Call:
    case Op::Spawn: return runRoutine(index, now);
    case Op::Branch: return branch(index, now.a);
    case Op::TakeBranch: takeBranch(frame, next); break;
    case Op::Finish:
    case Op::EndPass: return finish(index);
    case Op::Yield: frame.status = Frame::Status::Yielding; return Stop::Switch;
    case Op::Sleep: return sleep(index);
    case Op::CountDown: frame.slot(now.a) -= Value{frame.wokenBy == now.b}; break;
    case Op::AssumesEvents: frame.push(Value{frame.assumesEvents && frame.wokenBy == now.a}); break;
    case Op::Wake: wake(frame); break;
    case Op::SetOutcome: setOutcome(frame, now.b, now.a); break;
    case Op::HasReached: frame.push(Value{(frame.slot(Frame::CallReached) & outcomeBit(now.a)) != 0}); break;
    case Op::Note: note(frame, now); break;
    case Op::Conceal: frame.concealing = holds(frame.pop()) || frame.concealing; break;
    case Op::AddConstant: return addConstant(frame, now, next);
    case Op::RunPass: return runPass(index, now);
    case Op::Mark: mark(frame, now.a != 0); break;
    case Op::IsMarked: frame.top() = Value{std::ranges::binary_search(frame.marked, frame.top())}; break;
    case Op::Fire: return fire(index, now);
    case Op::SetLater:
    case Op::AddLater: return putOff(frame, now);
    case Op::LoadComing: loadComing(frame, now); break;
    case Op::Land: landFor(frame.trail); break;
    case Op::Shuffle: return shuffle(frame, now);
    case Op::PlaceOf:
    case Op::RecordAt:
    case Op::MoveRecord: return useOrder(frame, now);
    case Op::RecallWays: jumpIf(next, recallWays(frame, now), now.a); break;
    case Op::OpenLink:
    case Op::CloseSpace: return markTerrain(frame, now);
    case Op::KeepWays: keepWays(frame, now); break;
    case Op::Distance:
    case Op::Toward: return findWay(frame, now);
    case Op::MakeText: return makeText(frame, now);
    case Op::Read: readFused(frame, now, next); break;
    case Op::Test: testFused(frame, now, next); break;
    case Op::Search: return search(frame, now, next);
    }
    return Stop::No;
}

inline Stop Machine::addToGlobal(Frame& frame, std::int32_t global)
{
    Value& total = m_state.globals[global];
    const Stop stop = calculate(frame, total, std::plus());
    if (stop == Stop::No)
        total = frame.pop();
    return stop;
}

inline Stop Machine::addConstant(Frame& frame, const Instruction& instruction, Address& next)
{
    Value& total = m_state.globals[instruction.c];
    next = instruction.a;
    if (total != none && isInRange(total + instruction.b)) {
        total += instruction.b;
        return Stop::No;
    }
    frame.next = next;
    frame.push(instruction.b);
    return addToGlobal(frame, instruction.c);
}

inline Stop Machine::subtract(Frame& frame, std::int32_t index, const Instruction& instruction)
{
    // An Each or an effect that repeats counts off its passes with this.
    if (instruction.finder != 0) {
        noteFind(index, instruction);
        // A repeated effect enters no step, so nothing else would stop it before it had filled the log.
        m_loopsUnasked += maxLoopsUnasked / (2 * maxStepsUnasked);
        if (checkWork(frame) != Stop::No)
            return Stop::Switch;
    }
    return calculate(frame, frame.pop(), std::minus());
}

inline Stop Machine::nextRecord(Frame& frame, const Instruction& instruction, Address& next)
{
    const RecordTable& table = m_state.tables[instruction.c];
    if (!table.order.empty()) {
        // By way of the frame, so that `next` can stay in a register.
        const Stop stop = nextInOrder(frame, instruction);
        next = frame.next;
        return stop;
    }
    const auto cells = static_cast<Value>(table.cells.size());
    Value& record = frame.slot(instruction.b);
    while (++record * table.width < cells) {
        ++m_loopsUnasked;
        ++m_work;
        if (table.cell(record, RecordTable::Present) != 0)
            return checkWork(frame);
    }
    next = instruction.a;
    return Stop::No;
}

inline void Machine::readFused(Frame& frame, const Instruction& instruction, Address& next)
{
    frame.push(FusedReader(*m_program, m_state, frame).read(m_program->fused.values[instruction.b]));
    next = instruction.a;
}

inline void Machine::testFused(const Frame& frame, const Instruction& instruction, Address& next)
{
    const FusedCondition& condition = m_program->fused.conditions[instruction.b];
    next = FusedReader(*m_program, m_state, frame).meets(condition) ? condition.ifMet : instruction.a;
}

inline Stop Machine::search(Frame& frame, const Instruction& instruction, Address& next)
{
    const FusedCondition& condition = m_program->fused.conditions[instruction.b];
    const FusedReader reader(*m_program, m_state, frame);
    const RecordTable& table = m_state.tables[instruction.c];
    const auto cells = static_cast<Value>(table.cells.size());
    Value& record = frame.slot(condition.recordSlot);
    const Value first = record;
    next = instruction.a;
    while (++record * table.width < cells) {
        if (table.cell(record, RecordTable::Present) == 0 || !reader.meets(condition))
            continue;
        if (!condition.collects) {
            next = condition.ifMet;
            break;
        }
        frame.candidates.push_back({record, 0});
    }
    const Value visited = record - first - Value{record * table.width >= cells};
    m_loopsUnasked += visited;
    m_work += visited;
    return checkWork(frame);
}

inline Stop Machine::roll(Frame& frame, std::int32_t index, const Instruction& instruction)
{
    const dice::Term& term = m_program->terms[instruction.a];
    const Value result = m_roller && instruction.b == 0 && term.count > 0 ? m_roller->roll(term) : none;
    if (result == none)
        return requestRoll(index, instruction);
    resetLoopCounts();
    frame.push(result);
    return Stop::No;
}

inline Stop Machine::enterStep(Frame& frame, Site site)
{
    if (++m_stepsUnasked >= maxStepsUnasked - stepsWatched)
        return watchForLoop(frame, site);
    return checkWork(frame);
}

Stop Machine::watchForLoop(Frame& frame, Site site)
{
    if (m_stepsUnasked == maxStepsUnasked - stepsWatched)
        m_loop.clear();
    if (std::ranges::find(m_loop, site) == m_loop.end())
        m_loop.push_back(site);
    if (m_stepsUnasked < maxStepsUnasked)
        return Stop::No;
    // The other trails get a lower limit, or a loop that forks would be run in full by each of them.
    m_stepsUnasked -= 4 * stepsWatched;
    std::ranges::rotate(m_loop, std::ranges::min_element(m_loop));
    return pause(frame, Fault::EndlessLoop);
}

inline Stop Machine::checkWork(Frame& frame)
{
    return m_loopsUnasked < maxLoopsUnasked && m_work < m_workAllowed ? Stop::No : pauseAsEndless(frame);
}

bool Machine::spend(Frame& frame, std::int64_t work)
{
    m_work += work;
    return checkWork(frame) == Stop::No;
}

Stop Machine::pauseAsEndless(Frame& frame)
{
    m_loopsUnasked = std::min(m_loopsUnasked, maxLoopsUnasked - (maxLoopsUnasked / 1000));
    m_workAllowed = std::max(m_workAllowed, m_work + (maxWorkUnasked / 2000));
    m_loop.clear();
    return pause(frame, Fault::EndlessLoop);
}

void Machine::note(Frame& frame, const Instruction& instruction)
{
    if (m_observer) {
        const auto fromTop = [&](int depth) {
            return instruction.a > depth ? frame.values.end()[-1 - depth] : none;
        };
        m_observer->noted(
            {instruction.site, frame.trail, fromTop(0), fromTop(1), fromTop(2), frame.concealing});
    }
    frame.drop(instruction.b);
    frame.concealing = frame.concealing && instruction.c == 0;
}

} // namespace clockmaker::engine
