// The dispatch, with values, arithmetic and control.

#include "core/analysis/ranges/range_interpreter.h"

#include <algorithm>

namespace clockmaker::ranges {

using engine::Op;

// With no default, so that the compiler asks for the case of a new instruction.
// NOLINTNEXTLINE(readability-function-size): a line for each instruction.
bool RangeInterpreter::execute(RangeState& state, const Instruction& now)
{
    if (now.finder != 0 && now.op != Op::Ask)
        forgetAnswers(state);
    if (now.finder != 0 && now.op == Op::Subtract)
        countOffPass(state);
    switch (now.op) {
    case Op::Push: return push(state, Range::of(now.b), {Op::Push, 0, now.b});
    case Op::Slide: slide(state, now.a); break;
    case Op::LoadSlot: loadSlot(state, now.a); break;
    case Op::StoreSlot: storeTop(state, {Op::LoadSlot, now.a}); break;
    case Op::LoadGlobal: return loadGlobal(state, now.a);
    case Op::StoreGlobal: storeTop(state, {Op::LoadGlobal, now.a}); break;
    case Op::AddToGlobal: return addToGlobal(state, now.a);
    case Op::LoadCell: return loadCell(state, now);
    case Op::StoreCell: return storeCell(state, now);
    case Op::LoadTurn: return loadGlobal(state, m_outline.turnGlobal(now.a));
    case Op::FindPair: return findPair(state, now.a);
    case Op::CountCards: return loadGlobal(state, m_outline.pileGlobal(now.a, now.b));
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply:
    case Op::Divide:
    case Op::Modulo:
    case Op::Least:
    case Op::Most:
    case Op::Equal:
    case Op::NotEqual:
    case Op::Less:
    case Op::AtMost:
    case Op::Greater:
    case Op::AtLeast:
    case Op::Negate:
    case Op::Absolute:
    case Op::Not: return calculate(state, now.op);
    case Op::Jump: branch(std::move(state), now.a); return false;
    case Op::JumpIf:
    case Op::JumpUnless: return jumpOn(state, now);
    case Op::NextRecord: return nextRecord(state, now);
    case Op::LookUp: lookUp(state, now); return false;
    case Op::Fail: fail(state, now); return false;
    case Op::EnterStep: enterStep(state); break;
    case Op::Roll: return roll(state, now);
    case Op::Chance:
    case Op::AskEvent: yesOrNo(state, now.op == Op::AskEvent); break;
    case Op::Choose: return choose(state, now);
    case Op::Recall: recall(state, now); break;
    case Op::Ask: return ask(state, now);
    case Op::DrawCard: return drawCard(state, now);
    case Op::DrawLot: return drawLot(state, now);
    case Op::Consider: consider(state); break;
    case Op::NextCandidate: return nextCandidate(state, now.a);
    case Op::ForgetCandidates: state.candidates = Range::of(0); break;
    case Op::Refill: refill(state, now); break;
    case Op::MoveCard:
    case Op::PutOnTop:
    case Op::PutAtBottom: return moveCard(state, now);
    case Op::PeekCard: return peekCard(state, now.a);
    case Op::Shuffle: shuffle(state, now); break;
    case Op::SetCopies: setCopies(state, now); break;
    case Op::AddRecord: addRecord(state, now.a); break;
    case Op::RemoveRecord: return removeRecord(state, now.a);
    case Op::SetLater:
    case Op::AddLater: return putOff(state, now);
    case Op::LoadComing: loadComing(state, now); break;
    case Op::Land: land(state); break;
    case Op::PlaceOf:
    case Op::RecordAt: return readOrder(state, now);
    case Op::MoveRecord: return moveRecord(state, now.a);
    case Op::OpenLink: return openLink(state);
    case Op::Distance:
    case Op::Toward: return findWay(state, now);
    // The filter of a map is followed every time, as if the engine never remembered it.
    case Op::RecallWays: state.values.push_back({Range::of(0)}); break;
    case Op::MakeText: makeText(state, now.b); break;
    case Op::RestartClock: storeUpTo(state, {Op::LoadGlobal, m_outline.turnGlobal(now.a)}, 0); break;
    case Op::EndGame: return false;
    case Op::Call:
    case Op::Fire:
    case Op::Spawn: return runRoutine(state, now);
    case Op::Branch: fork(state, now.a); break;
    case Op::TakeBranch: return pop(state).range.mayBeNone;
    case Op::Finish: finish(state); return false;
    case Op::RunPass: runPass(state, now.a); return false;
    case Op::EndPass: endPass(state, now.a); return false;
    case Op::Yield: return yield(state);
    case Op::Sleep: sleep(state, now.a); break;
    case Op::CountDown: storeUpTo(state, {Op::LoadSlot, now.a}, state.values[now.a].range.high); break;
    case Op::SetOutcome: state.values[engine::Frame::OwnOutcome].range = Range::of(now.b); break;
    case Op::IsMarked: drop(state, 1); [[fallthrough]];
    case Op::AssumesEvents:
    case Op::HasReached: state.values.push_back({Range::yesOrNo(true, true)}); break;
    // These leave nothing on the stack, and change nothing that is followed here.
    case Op::Drop:
    case Op::AskPick:
    case Op::Mark:
    case Op::CloseSpace:
    case Op::KeepWays:
    case Op::Rank:
    case Op::KeepBest:
    case Op::SortByRank:
    case Op::Wake:
    case Op::Note:
    case Op::Conceal: drop(state, engine::infoOf(m_program, now).stack.taken); break;
    case Op::Read:
    case Op::Test:
    case Op::Search:
    case Op::AddConstant: m_possibleFaults.complete = false; return false; // Optimised code is not analysed.
    }
    return true;
}

void RangeInterpreter::slide(RangeState& state, std::int32_t count)
{
    const auto first = static_cast<std::int32_t>(state.values.size()) - 1 - count;
    state.forgetSlotsFrom(m_derivations, first);
    state.values.erase(state.values.begin() + first, state.values.end() - 1);
}

bool RangeInterpreter::loadGlobal(RangeState& state, std::int32_t global)
{
    const Derivation variable{Op::LoadGlobal, global};
    return push(state, loaded(state.globals[global], variable), variable);
}

bool RangeInterpreter::addToGlobal(RangeState& state, std::int32_t global)
{
    const Range step = state.values.back().range;
    if (!loadGlobal(state, global) || !calculate(state, Op::Add))
        return false;
    store(state, {Op::LoadGlobal, global}, pop(state), step);
    return true;
}

void RangeInterpreter::storeTop(RangeState& state, const Derivation& variable)
{
    const Range step = stepOf(state, variable, state.values.back());
    store(state, variable, pop(state), step);
}

void RangeInterpreter::storeUpTo(RangeState& state, const Derivation& variable, double most)
{
    store(state, variable, {Range::between(0, most)}, {});
}

void RangeInterpreter::fail(const RangeState& state, const Instruction& instruction)
{
    const auto fault = static_cast<Fault>(instruction.a);
    // The range of a record is not otherwise held to the size of its sheet.
    if (fault == Fault::NotInLookup && m_address < std::ssize(m_program.code)) {
        const Type type = m_compiled.site(instruction.site).type;
        const Range& value = state.values.back().range;
        if (type.kind == Type::Kind::Record && !value.mayBeNone &&
            value.within(recordsOf(type.index)).isEmpty())
            return;
    }
    // The compiler has reported the others.
    if (fault > Fault::BrokenJump)
        notePossibleFault({fault});
}

Operand RangeInterpreter::pop(RangeState& state)
{
    state.forgetSlotsFrom(m_derivations, static_cast<std::int32_t>(state.values.size()) - 1);
    const Operand value = state.values.back();
    state.values.pop_back();
    return value;
}

void RangeInterpreter::drop(RangeState& state, engine::Value count)
{
    const auto first = static_cast<std::int32_t>(std::ssize(state.values) - count);
    if (count > 0)
        state.forgetSlotsFrom(m_derivations, first);
    state.values.resize(first);
}

bool RangeInterpreter::push(RangeState& state, Range range, const Derivation& derivation, bool isKnown)
{
    const DerivationId id = isKnown ? m_derivations.idOf(derivation) : 0;
    if (const auto fact = state.facts.find(id); isKnown && fact != state.facts.end())
        range = range.within(fact->second);
    state.values.push_back({range, id});
    return !range.isEmpty();
}

bool RangeInterpreter::assume(RangeState& state, const Operand& value, const Range& range)
{
    const Range known = value.range.within(range);
    return !known.isEmpty() && state.assume(m_derivations, value.derivation, known);
}

bool RangeInterpreter::needValue(RangeState& state, Operand& value)
{
    if (!value.range.mayBeNone)
        return true;
    notePossibleFault({Fault::NoValue});
    value.range = value.range.numbers();
    return assume(state, value, Range::anyNumber());
}

std::uint64_t RangeInterpreter::bitOf(const Derivation& variable)
{
    constexpr std::size_t bits = 64;
    return m_bits.try_emplace(variable, std::uint64_t{1} << (m_bits.size() % bits)).first->second;
}

Range RangeInterpreter::loaded(Range range, const Derivation& variable)
{
    if (range.isUnbounded())
        range.sources |= bitOf(variable);
    return range;
}

Range RangeInterpreter::stored(Range range, const Derivation& variable)
{
    if (range.amplified != 0 && (range.amplified & bitOf(variable)) != 0)
        range.pace = static_cast<double>(engine::largestNumber);
    range.growths = 0;
    return range;
}

void RangeInterpreter::loadSlot(RangeState& state, std::int32_t slot)
{
    Operand value = state.values[slot];
    if (value.derivation == 0)
        value.derivation = m_derivations.idOf({Op::LoadSlot, slot});
    const bool isNamed = m_address < std::ssize(m_program.code) &&
                         slot < std::ssize(m_program.routines[state.routine].initialValues);
    if (isNamed)
        value.range = loaded(value.range, {Op::LoadSlot, slot, state.routine});
    state.values.push_back(value);
}

/// How far a value moves the variable that it is stored in, if it is that variable plus or minus something.
Range RangeInterpreter::stepOf(const RangeState& state, const Derivation& variable, const Operand& value)
{
    const Derivation sum = m_derivations[value.derivation];
    const DerivationId own = m_derivations.idOf(variable);
    if (sum.op == Op::Add && (sum.left == own || sum.right == own))
        return state.rangeOf(m_derivations, sum.left == own ? sum.right : sum.left);
    if (sum.op == Op::Subtract && sum.left == own)
        return calculated(Op::Negate, state.rangeOf(m_derivations, sum.right), {});
    return {};
}

void RangeInterpreter::store(RangeState& state, const Derivation& variable, const Operand& value,
                             const Range& step)
{
    const bool isSlot = variable.op == Op::LoadSlot;
    const bool isStackSlot =
        isSlot && variable.a >= std::ssize(m_program.routines[state.routine].initialValues);
    state.forget(m_derivations,
                 [&](const Derivation& part) { return part == variable || (!isStackSlot && isWay(part)); });
    const Range range = stored(value.range, {variable.op, variable.a, isSlot ? state.routine : 0});
    if (isSlot) {
        state.values[variable.a] = {range, 0, value.pile};
    } else {
        state.globals[variable.a] = range;
        absorb(m_storedGlobals[variable.a], range);
    }

    if (isStackSlot || !(isSlot ? m_outline.countingSlots : m_outline.countingGlobals).contains(variable.a))
        return;
    const bool rises = step.low > 0;
    const bool keepsItsWay = step.hasNumbers() && (rises || step.high < 0) &&
                             m_countsUp.try_emplace({state.routine, variable}, rises).first->second == rises;
    if (!keepsItsWay)
        state.silence.setBack(bitOf(variable));
    else if (nearsBound(range, rises))
        state.silence.advance(bitOf(variable));
}

bool RangeInterpreter::calculate(RangeState& state, Op op)
{
    const bool isUnary = op >= Op::Negate;
    const std::optional<std::int32_t> summed = op == Op::Add ? tableBeingSummed(state) : std::nullopt;
    const auto first = static_cast<std::int32_t>(state.values.size()) - (isUnary ? 1 : 2);
    state.forgetSlotsFrom(m_derivations, first);
    Operand right = state.values.back();
    Operand left = state.values[first];
    state.values.resize(first);

    const bool mayFault = op <= Op::Modulo || op == Op::Negate || op == Op::Absolute;
    if (mayFault && !(needValue(state, left) && needValue(state, right)))
        return false;
    if ((op == Op::Divide || op == Op::Modulo) && right.range.has(0) &&
        state.rangeOf(m_derivations, equalityOf(m_derivations, right.derivation, m_derivations.idOf({})))
            .has(1))
        notePossibleFault({Fault::DivisionByZero});

    Range result = calculated(op, left.range, right.range);
    if (summed) {
        const double most = recordsOf(*summed).high + 1;
        result = calculated(Op::Multiply, right.range, Range::between(1, most));
    }
    if (op <= Op::Multiply && result.mayOverflow())
        notePossibleFault({Fault::Overflow});
    if (summed || left.derivation == 0 || right.derivation == 0)
        return push(state, result, {}, false);

    // A later test narrows the operands, so it must find their ranges.
    if (isComparison(op) && !(assume(state, left, left.range) && assume(state, right, right.range)))
        return false;
    if (op != Op::Equal && op != Op::NotEqual)
        return push(state, result, {op, 0, 0, left.derivation, isUnary ? 0 : right.derivation});
    const auto [one, other] = std::minmax(left.derivation, right.derivation);
    return push(state, calculated(Op::Equal, left.range, right.range), {Op::Equal, 0, 0, one, other}) &&
           (op == Op::Equal || calculate(state, Op::Not));
}

bool RangeInterpreter::jumpOn(RangeState& state, const Instruction& instruction)
{
    const Operand condition = pop(state);
    const bool jumpsOnYes = instruction.op == Op::JumpIf;
    if (jumpsOnYes ? condition.range.mayHold() : condition.range.mayFail()) {
        if (RangeState jumped = state; assume(jumped, condition, Range::truth(jumpsOnYes)))
            branch(std::move(jumped), instruction.a);
    }
    return assume(state, condition, Range::truth(!jumpsOnYes));
}

void RangeInterpreter::lookUp(RangeState& state, const Instruction& instruction)
{
    Operand roll = pop(state);
    if (!needValue(state, roll))
        return;
    for (const engine::Band& band : m_program.rollTables[instruction.a]) {
        const auto bound = [](engine::Value face) { return static_cast<double>(face); };
        const Range faces = roll.range.within(
            Range::between(band.low < -engine::largestNumber ? -unbounded : bound(band.low),
                           band.high > engine::largestNumber ? unbounded : bound(band.high)));
        if (faces.isEmpty())
            continue;
        if (band.row < 0)
            notePossibleFault(
                {band.row == engine::Band::noRow ? Fault::NoRowForRoll : Fault::SeveralRowsForRoll});
        else if (RangeState obeyed = state; assume(obeyed, roll, faces))
            branch(std::move(obeyed), band.row);
    }
}

void RangeInterpreter::forgetAnswers(RangeState& state)
{
    state.forget(m_derivations, [](const Derivation& part) { return part.op == Op::Ask; });
}

void RangeInterpreter::enterStep(RangeState& state)
{
    // The lifetime of a remembered answer is not tracked across steps.
    forgetAnswers(state);
    if (m_outline.beginsLoop(m_address) && !state.silence.beginRound(m_address))
        notePossibleFault({Fault::EndlessLoop});
}

} // namespace clockmaker::ranges
