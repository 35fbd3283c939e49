// The dispatch, with values, arithmetic and control.

#include "core/analysis/ranges/range_interpreter.h"
#include "core/engine/stack_effect.h"

#include <algorithm>

namespace clockmaker::ranges {

using engine::Op;

bool RangeInterpreter::execute(RangeState& state, const Instruction& instruction)
{
    const Op op = instruction.op;
    const auto loadGlobal = [&](std::int32_t global) {
        const Formula variable{Op::LoadGlobal, global};
        return push(state, loaded(state.globals[global], variable), variable);
    };
    if (instruction.finder != 0 && op != Op::Ask)
        forgetAnswers(state);
    switch (op) {
    case Op::Push: return push(state, Range::of(instruction.b), {Op::Push, 0, instruction.b});
    case Op::Slide: {
        const auto first = static_cast<std::int32_t>(state.values.size()) - 1 - instruction.a;
        state.forgetSlotsFrom(m_formulas, first);
        state.values.erase(state.values.begin() + first, state.values.end() - 1);
        return true;
    }
    case Op::LoadSlot: loadSlot(state, instruction.a); return true;
    case Op::LoadGlobal: return loadGlobal(instruction.a);
    case Op::LoadTurn: return loadGlobal(m_outline.turnGlobal(instruction.a));
    case Op::CountCards: return loadGlobal(m_outline.pileGlobal(instruction.a, instruction.b));
    case Op::AddToGlobal:
    case Op::StoreGlobal:
    case Op::StoreSlot: {
        const Formula variable{op == Op::StoreSlot ? Op::LoadSlot : Op::LoadGlobal, instruction.a};
        const Range step =
            op == Op::AddToGlobal ? state.values.back().range : stepOf(state, variable, state.values.back());
        if (op == Op::AddToGlobal && !(loadGlobal(instruction.a) && calculate(state, Op::Add)))
            return false;
        store(state, variable, pop(state), step);
        return true;
    }
    case Op::RestartClock:
        store(state, {Op::LoadGlobal, m_outline.turnGlobal(instruction.a)}, {Range::of(0)}, {});
        return true;
    case Op::Jump: branch(std::move(state), instruction.a); return false;
    case Op::JumpIf:
    case Op::JumpUnless: return jumpOn(state, instruction);
    case Op::LookUp: lookUp(state, instruction); return false;
    case Op::Fail:
        if (const auto fault = static_cast<Fault>(instruction.a); fault > Fault::BrokenJump)
            doubt({fault});
        return false;
    case Op::EnterStep: enterStep(state); return true;
    case Op::EndGame: return false;
    case Op::Roll:
    case Op::Chance:
    case Op::Choose:
    case Op::Recall:
    case Op::Ask:
    case Op::AskEvent: return executeRequest(state, instruction);
    case Op::DrawCard:
    case Op::Refill:
    case Op::MoveCard:
    case Op::SetCopies: return executeCards(state, instruction);
    case Op::LoadCell:
    case Op::StoreCell:
    case Op::FindPair:
    case Op::NextRecord:
    case Op::DrawLot:
    case Op::Consider:
    case Op::NextCandidate:
    case Op::ForgetCandidates:
    case Op::AddRecord:
    case Op::RemoveRecord: return executeRecords(state, instruction);
    case Op::Call:
    case Op::Spawn:
    case Op::Branch:
    case Op::TakeBranch:
    case Op::Finish:
    case Op::Yield:
    case Op::Sleep:
    case Op::CountDown:
    case Op::AssumesEvents:
    case Op::SetOutcome:
    case Op::HasReached: return executeTrails(state, instruction);
    default:
        if (op >= Op::Add && op <= Op::Not)
            return calculate(state, op);
        // The rest leave nothing on the stack, and change nothing that is followed here.
        drop(state, engine::stackEffectOf(m_program, instruction).taken);
        return true;
    }
}

Operand RangeInterpreter::pop(RangeState& state)
{
    state.forgetSlotsFrom(m_formulas, static_cast<std::int32_t>(state.values.size()) - 1);
    const Operand value = state.values.back();
    state.values.pop_back();
    return value;
}

void RangeInterpreter::drop(RangeState& state, engine::Value count)
{
    const auto first = static_cast<std::int32_t>(std::ssize(state.values) - count);
    if (count > 0)
        state.forgetSlotsFrom(m_formulas, first);
    state.values.resize(first);
}

bool RangeInterpreter::push(RangeState& state, Range range, const Formula& formula)
{
    const FormulaId id = m_formulas.idOf(formula);
    if (const auto fact = state.facts.find(id); fact != state.facts.end())
        range = range.within(fact->second);
    state.values.push_back({range, id});
    return !range.isEmpty();
}

bool RangeInterpreter::assume(RangeState& state, const Operand& value, const Range& range)
{
    const Range known = value.range.within(range);
    return !known.isEmpty() && state.assume(m_formulas, value.formula, known);
}

bool RangeInterpreter::needValue(RangeState& state, Operand& value)
{
    if (!value.range.mayBeNone)
        return true;
    doubt({Fault::NoValue});
    value.range = value.range.numbers();
    return assume(state, value, Range::anyNumber());
}

std::uint64_t RangeInterpreter::bitOf(const Formula& variable)
{
    constexpr std::size_t bits = 64;
    return m_bits.try_emplace(variable, std::uint64_t{1} << (m_bits.size() % bits)).first->second;
}

Range RangeInterpreter::loaded(Range range, const Formula& variable)
{
    if (range.isUnbounded())
        range.sources |= bitOf(variable);
    return range;
}

Range RangeInterpreter::stored(Range range, const Formula& variable)
{
    if (range.amplified != 0 && (range.amplified & bitOf(variable)) != 0)
        range.pace = static_cast<double>(engine::largestNumber);
    range.growths = 0;
    return range;
}

void RangeInterpreter::loadSlot(RangeState& state, std::int32_t slot)
{
    Operand value = state.values[slot];
    if (value.formula == 0)
        value.formula = m_formulas.idOf({Op::LoadSlot, slot});
    const bool isNamed = m_address < std::ssize(m_program.code) &&
                         slot < std::ssize(m_program.routines[state.routine].initialValues);
    if (isNamed)
        value.range = loaded(value.range, {Op::LoadSlot, slot, state.routine});
    state.values.push_back(value);
}

/// How far a value moves the variable that it is stored in, if it is that variable plus or minus something.
Range RangeInterpreter::stepOf(const RangeState& state, const Formula& variable, const Operand& value)
{
    const Formula sum = m_formulas[value.formula];
    const FormulaId own = m_formulas.idOf(variable);
    if (sum.op == Op::Add && (sum.left == own || sum.right == own))
        return state.rangeOf(m_formulas, sum.left == own ? sum.right : sum.left);
    if (sum.op == Op::Subtract && sum.left == own)
        return calculated(Op::Negate, state.rangeOf(m_formulas, sum.right), {});
    return {};
}

void RangeInterpreter::store(RangeState& state, const Formula& variable, const Operand& value,
                             const Range& step)
{
    state.forget(m_formulas, [&variable](const Formula& part) { return part == variable; });
    const bool isSlot = variable.op == Op::LoadSlot;
    const Range range = stored(value.range, {variable.op, variable.a, isSlot ? state.routine : 0});
    if (isSlot) {
        state.values[variable.a] = {range, 0, value.pile};
    } else {
        state.globals[variable.a] = range;
        absorb(m_storedGlobals[variable.a], range);
    }

    const bool isStackSlot =
        isSlot && variable.a >= std::ssize(m_program.routines[state.routine].initialValues);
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
    state.forgetSlotsFrom(m_formulas, first);
    Operand right = state.values.back();
    Operand left = state.values[first];
    state.values.resize(first);

    const bool mayFault = op <= Op::Modulo || op == Op::Negate || op == Op::Absolute;
    if (mayFault && !(needValue(state, left) && needValue(state, right)))
        return false;
    if ((op == Op::Divide || op == Op::Modulo) && right.range.has(0) &&
        state.rangeOf(m_formulas, equalityOf(m_formulas, right.formula, m_formulas.idOf({}))).has(1))
        doubt({Fault::DivisionByZero});

    Range result = calculated(op, left.range, right.range);
    if (summed) {
        const double most = recordsOf(*summed).high + 1;
        result = calculated(Op::Multiply, right.range, Range::between(1, most));
    }
    if (op <= Op::Multiply && result.mayOverflow())
        doubt({Fault::Overflow});
    if (summed || left.formula == 0 || right.formula == 0) {
        state.values.push_back({result});
        return !result.isEmpty();
    }

    // A later test narrows the operands, so it must find their ranges.
    if (isComparison(op) && !(assume(state, left, left.range) && assume(state, right, right.range)))
        return false;
    if (op != Op::Equal && op != Op::NotEqual)
        return push(state, result, {op, 0, 0, left.formula, isUnary ? 0 : right.formula});
    const auto [one, other] = std::minmax(left.formula, right.formula);
    return push(state, calculated(Op::Equal, left.range, right.range), {Op::Equal, 0, 0, one, other}) &&
           (op == Op::Equal || calculate(state, Op::Not));
}

bool RangeInterpreter::jumpOn(RangeState& state, const Instruction& instruction)
{
    const Operand condition = pop(state);
    const Range yes = Range::anyNumber().without(0);
    const Range no{.low = 0, .high = 0, .mayBeNone = true};
    const bool jumpsOnYes = instruction.op == Op::JumpIf;
    if (jumpsOnYes ? condition.range.mayHold() : condition.range.mayFail()) {
        if (RangeState jumped = state; assume(jumped, condition, jumpsOnYes ? yes : no))
            branch(std::move(jumped), instruction.a);
    }
    return assume(state, condition, jumpsOnYes ? no : yes);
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
            doubt({band.row == engine::Band::noRow ? Fault::NoRowForRoll : Fault::SeveralRowsForRoll});
        else if (RangeState obeyed = state; assume(obeyed, roll, faces))
            branch(std::move(obeyed), band.row);
    }
}

void RangeInterpreter::forgetAnswers(RangeState& state)
{
    state.forget(m_formulas, [](const Formula& part) { return part.op == Op::Ask; });
}

void RangeInterpreter::enterStep(RangeState& state)
{
    // How long an answer is remembered is not followed from one step to the next.
    forgetAnswers(state);
    if (m_outline.beginsLoop(m_address) && !state.silence.beginRound(m_address))
        doubt({Fault::EndlessLoop});
}

} // namespace clockmaker::ranges
