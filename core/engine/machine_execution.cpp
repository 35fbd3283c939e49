// The interpreter's loop, with values, arithmetic and control.

#include "core/engine/machine.h"
#include "core/engine/tables.h"

#include <algorithm>
#include <utility>

namespace clockmaker::engine {
namespace {

bool holds(Value condition)
{
    return condition != 0 && condition != none;
}

Value dividedDown(Value left, Value right)
{
    return (left / right) - Value{left % right != 0 && (left < 0) != (right < 0)};
}

/// Too large a product comes back as just too large, instead of wrapping.
Value boundedProduct(Value left, Value right)
{
    constexpr Value safe = 1 << 30;
    const bool mayWrap = (std::abs(left) > safe || std::abs(right) > safe) && right != 0;
    return mayWrap && std::abs(left) > largestNumber / std::abs(right) ? largestNumber + 1 : left * right;
}

Value compared(Op op, Value left, Value right)
{
    const bool ordered = left != none && right != none;
    switch (op) {
    case Op::Equal: return Value{left == right};
    case Op::NotEqual: return Value{left != right};
    case Op::Less: return Value{ordered && left < right};
    case Op::AtMost: return Value{ordered && left <= right};
    case Op::Greater: return Value{ordered && left > right};
    case Op::AtLeast: return Value{ordered && left >= right};
    // None is below every number, so the most passes over it unaided.
    case Op::Least: return ordered ? std::min(left, right) : std::max(left, right);
    default: return std::max(left, right);
    }
}

} // namespace

Machine::Stop Machine::execute(Frame& frame, std::int32_t index, const Instruction* code)
{
    Stop stop = Stop::No;
    std::int64_t uncounted = 0; // Kept out of memory until an instruction looks at the total.
    while (stop == Stop::No) {
        const Instruction& now = code[frame.next++];
        ++uncounted;
        switch (now.op) {
        case Op::Push: frame.push(now.b); break;
        case Op::Drop: frame.drop(now.a); break;
        case Op::Slide:
            frame.values.end()[-1 - now.a] = frame.values.back();
            frame.drop(now.a);
            break;
        case Op::LoadSlot: frame.push(frame.slot(now.a)); break;
        case Op::StoreSlot: frame.slot(now.a) = frame.pop(); break;
        case Op::LoadGlobal: frame.push(m_state.globals[now.a]); break;
        case Op::StoreGlobal: m_state.globals[now.a] = frame.pop(); break;
        case Op::AddToGlobal:
            frame.push(m_state.globals[now.a]);
            if (stop = calculate(frame, Op::Add); stop == Stop::No)
                m_state.globals[now.a] = frame.pop();
            break;
        case Op::LoadCell:
            if (Value& top = frame.values.back(); top != none)
                top = m_state.tables[now.a].cell(top, static_cast<std::int32_t>(now.b));
            break;
        case Op::LoadTurn: frame.push(m_state.turns[now.a]); break;
        case Op::FindPair: {
            const Value second = frame.pop();
            frame.values.back() = pairRecord(m_program->tables[now.a].kind, frame.values.back(), second);
            break;
        }
        case Op::Subtract:
            // An Each that repeats counts off its passes with this.
            if (now.finder != 0)
                noteFind(index, now);
            [[fallthrough]];
        case Op::Add:
        case Op::Multiply:
        case Op::Divide:
        case Op::Modulo: stop = calculate(frame, now.op); break;
        case Op::Least:
        case Op::Most:
        case Op::Equal:
        case Op::NotEqual:
        case Op::Less:
        case Op::AtMost:
        case Op::Greater:
        case Op::AtLeast: {
            const Value right = frame.pop();
            frame.values.back() = compared(now.op, frame.values.back(), right);
            break;
        }
        case Op::Not: frame.values.back() = Value{!holds(frame.values.back())}; break;
        case Op::Jump: frame.next = now.a; break;
        case Op::JumpIf:
        case Op::JumpUnless:
            if (holds(frame.pop()) == (now.op == Op::JumpIf))
                frame.next = now.a;
            break;
        case Op::NextRecord:
            m_work += std::exchange(uncounted, 0);
            stop = nextRecord(frame, now);
            break;
        case Op::LookUp: stop = lookUp(frame, now); break;
        case Op::EnterStep:
            m_work += std::exchange(uncounted, 0);
            stop = countStep(frame, now.site);
            break;
        case Op::Note: note(frame, now); break;
        case Op::Roll: stop = requestRoll(index, now); break;
        default: stop = executeRarer(frame, index, now); break;
        }
    }
    m_work += uncounted;
    return stop;
}

std::int64_t Machine::bulkOf(std::int32_t index, const Instruction& instruction)
{
    switch (instruction.op) {
    case Op::CountCards:
    case Op::Refill:
    case Op::DrawCard: return m_program->decks[instruction.a].cards;
    case Op::SetCopies: return m_program->decks[instruction.a].piles;
    case Op::Recall: return std::ssize(memoryOf(index, instruction.b));
    case Op::Call:
    case Op::Spawn: return std::ssize(m_program->routines[instruction.a].initialValues) + frameCount();
    case Op::AddRecord: return 4 * std::ssize(m_state.tables);
    case Op::RemoveRecord: {
        std::int64_t pairs = 0;
        for (std::size_t other = 0; other < m_state.tables.size(); ++other)
            pairs +=
                1 + (m_program->tables[other].of == instruction.a ? 4 * m_state.tables[other].size() : 0);
        return pairs;
    }
    default: return 0;
    }
}

Machine::Stop Machine::executeRarer(Frame& frame, std::int32_t index, const Instruction& instruction)
{
    if (const std::int64_t bulk = bulkOf(index, instruction); bulk > 0) {
        m_work += bulk;
        if (countLoop(frame) != Stop::No)
            return Stop::Switch;
    }
    switch (instruction.op) {
    case Op::CountCards: frame.push(pileSize(m_state, m_program->decks[instruction.a], instruction.b)); break;
    case Op::Negate:
    case Op::Absolute: {
        Value& top = frame.values.back();
        if (top == none)
            return pause(frame, Fault::NoValue);
        top = instruction.op == Op::Negate ? -top : std::abs(top);
        break;
    }
    case Op::Fail:
        return pause(frame, static_cast<Fault>(instruction.a), instruction.b != 0 ? frame.values.back() : 0);
    case Op::Conceal: frame.concealing = holds(frame.pop()) || frame.concealing; break;
    case Op::Yield: frame.status = Frame::Status::Yielding; return Stop::Switch;
    default:
        // The rest come in groups, in the order that Op lists them.
        if (instruction.op >= Op::Call)
            return executeTrails(index, instruction);
        if (instruction.op >= Op::Refill || instruction.op == Op::StoreCell)
            return executeChange(frame, instruction);
        if (instruction.op >= Op::Consider)
            return executeCandidates(index, instruction);
        return executeRequest(index, instruction);
    }
    return Stop::No;
}

Machine::Stop Machine::calculate(Frame& frame, Op op)
{
    const Value right = frame.pop();
    Value& left = frame.values.back();
    if (left == none || right == none)
        return pause(frame, Fault::NoValue);
    if (right == 0 && (op == Op::Divide || op == Op::Modulo))
        return pause(frame, Fault::DivisionByZero);
    switch (op) {
    case Op::Add: left += right; break;
    case Op::Subtract: left -= right; break;
    case Op::Multiply: left = boundedProduct(left, right); break;
    case Op::Divide: left = dividedDown(left, right); break;
    default: left -= dividedDown(left, right) * right; break;
    }
    return std::abs(left) > largestNumber ? pause(frame, Fault::Overflow) : Stop::No;
}

Machine::Stop Machine::nextRecord(Frame& frame, const Instruction& instruction)
{
    const Table& table = m_state.tables[instruction.c];
    const auto cells = static_cast<Value>(table.cells.size());
    Value& record = frame.slot(instruction.b);
    while (++record * table.width < cells) {
        ++m_loopsUnasked;
        ++m_work;
        if (table.cell(record, Table::Present) != 0)
            return countLoop(frame);
    }
    frame.next = instruction.a;
    return Stop::No;
}

Machine::Stop Machine::lookUp(Frame& frame, const Instruction& instruction) const
{
    const Value roll = frame.pop();
    if (roll == none)
        return pause(frame, Fault::NoValue);
    const RollTable& bands = m_program->rollTables[instruction.a];
    const Address row = std::ranges::lower_bound(bands, roll, {}, &Band::high)->row;
    if (row < 0)
        return pause(frame, row == Band::noRow ? Fault::NoRowForRoll : Fault::SeveralRowsForRoll, roll);
    frame.next = row;
    return Stop::No;
}

Machine::Stop Machine::countStep(Frame& frame, Site site)
{
    constexpr std::int64_t watched = 500;
    if (++m_stepsUnasked < maxStepsUnasked - watched)
        return countLoop(frame);
    if (m_stepsUnasked == maxStepsUnasked - watched)
        m_loop.clear();
    if (std::ranges::find(m_loop, site) == m_loop.end())
        m_loop.push_back(site);
    if (m_stepsUnasked < maxStepsUnasked)
        return Stop::No;
    // The other trails get a shorter leash, or a loop that forks would be run in full by each of them.
    m_stepsUnasked -= 4 * watched;
    std::ranges::rotate(m_loop, std::ranges::min_element(m_loop));
    return pause(frame, Fault::EndlessLoop);
}

Machine::Stop Machine::countLoop(Frame& frame)
{
    if (m_loopsUnasked < maxLoopsUnasked && m_work < m_workAllowed)
        return Stop::No;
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

Machine::Stop Machine::pause(Frame& frame, Fault fault, Value value)
{
    --frame.next;
    frame.status = Frame::Status::Faulted;
    frame.fault = fault;
    frame.faultValue = value;
    return Stop::Switch;
}

} // namespace clockmaker::engine
