#include "core/game/snapshot/soundness.h"

#include "core/engine/answer_memory.h"
#include "core/engine/instruction_table.h"
#include "core/game/snapshot/snapshot_format.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace clockmaker::game {
namespace {

constexpr engine::Value largestStoredCount = 1'000'000'000;

bool isStorable(engine::Value value)
{
    return value == engine::none || std::abs(value) <= largestStoredNumber;
}

bool isIndexBelow(engine::Value value, engine::Value end)
{
    return value >= 0 && value < end;
}

Type typeInSlot(const QList<ValueSymbol>& symbols, engine::Value slot)
{
    const auto found = std::ranges::find(symbols, slot, &ValueSymbol::slot);
    return found == symbols.end() ? Type{} : found->type;
}

/// For each address that a frame of the routine can reach, how many values it holds there.
QHash<engine::Address, int> frameSizesIn(const CompiledDesign& compiled, int routine)
{
    const engine::Routine& layout = compiled.program.routines[routine];
    // The player can send a trail to any step or row.
    QList<engine::Address> open{layout.entry};
    if (routine < compiled.symbols.flows.size())
        open << compiled.symbols.flows[routine].steps.values()
             << compiled.symbols.flows[routine].rows.values();
    QHash<engine::Address, int> sizes;
    for (const engine::Address start : std::as_const(open))
        sizes.insert(start, static_cast<int>(layout.initialValues.size()));
    while (!open.isEmpty()) {
        const engine::Address address = open.takeLast();
        for (const auto& [next, stack] : engine::successorsOf(compiled.program, address)) {
            if (sizes.contains(next))
                continue;
            sizes.insert(next, sizes.value(address) - stack.taken + stack.left);
            open << next;
        }
    }
    return sizes;
}

/// A search of a map makes no request, so a frame never rests within one.
QSet<engine::Address> addressesWithinWays(const engine::Program& program)
{
    using engine::Op;
    QSet<engine::Address> addresses;
    int open = 0;
    for (engine::Address address = 0; address < std::ssize(program.code); ++address) {
        const Op op = program.code[address].op;
        open += int{op == Op::RecallWays};
        if (open > 0)
            addresses << address;
        open -= int{op == Op::Distance || op == Op::Toward};
    }
    return addresses;
}

/// Checks the frames of one routine.
class FrameAudit {
    using Address = engine::Address;
    using Frame = engine::Frame;
    using Op = engine::Op;
    using StatePart = engine::StatePart;
    using Value = engine::Value;

public:
    FrameAudit(const Position& position, int routine)
        : m_position(position), m_program(position.compiled->program), m_symbols(position.symbols()),
          m_routine(routine), m_sizes(frameSizesIn(*position.compiled, routine)),
          m_withinWays(addressesWithinWays(m_program))
    {}

    bool passes(const Frame& frame) const
    {
        if (!m_sizes.contains(frame.next) || frame.fault > engine::lastFault ||
            frame.values.size() < initialValues().size() || !localsFit(frame) || !answersFit(frame.answers))
            return false;
        // A paused frame stopped in mid-instruction, and goes on only from a step or row, with an empty
        // stack.
        if (frame.status == Frame::Status::Faulted)
            return true;
        if (std::ssize(frame.values) != m_sizes[frame.next] || !candidatesFit(frame) ||
            m_withinWays.contains(frame.next) ||
            (frame.status == Frame::Status::Waiting && m_program.code[frame.next].op != Op::Sleep))
            return false;
        for (auto slot = static_cast<int>(initialValues().size()); slot < std::ssize(frame.values); ++slot) {
            if (!suitsEveryUse(frame, slot))
                return false;
        }
        return true;
    }

private:
    const std::vector<Value>& initialValues() const { return m_program.routines[m_routine].initialValues; }
    Value sizeOfTable(int table) const { return table < 0 ? 0 : m_position.state().tables[table].size(); }
    bool isRecordOrNone(int table, Value value) const
    {
        return value == engine::none || isIndexBelow(value, sizeOfTable(table));
    }

    bool fits(Type type, Value value) const
    {
        if (value == engine::none)
            return true;
        switch (type.kind) {
        case Type::Kind::Record: return isRecordOrNone(type.index, value);
        case Type::Kind::Name: return isIndexBelow(value, m_symbols.lists[type.index].names.size());
        case Type::Kind::Text:
            return isIndexBelow(value, m_position.texts.size()) ||
                   isIndexBelow(value - engine::firstMadeText, std::ssize(m_position.state().madeTexts));
        default: return isStorable(value);
        }
    }

    Type typeInFrame(int routine, int slot) const
    {
        if (slot == Frame::OwnOutcome || slot == Frame::CallOutcome)
            return {Type::Kind::Text};
        if (routine >= m_symbols.flows.size())
            return {};
        const FlowSymbol& flow = m_symbols.flows[routine];
        if (slot == Frame::Subject && flow.subjectTable >= 0)
            return {Type::Kind::Record, flow.subjectTable};
        return typeInSlot(
            slot < Frame::FirstParameter + flow.parameters.size() ? flow.parameters : flow.locals, slot);
    }

    bool localsFit(const Frame& frame) const
    {
        for (std::size_t slot = 0; slot < initialValues().size(); ++slot) {
            const bool holdsBits = slot == Frame::OwnReached || slot == Frame::CallReached;
            if (!holdsBits && frame.values[slot] != initialValues()[slot] &&
                !fits(typeInFrame(m_routine, static_cast<int>(slot)), frame.values[slot]))
                return false;
        }
        return true;
    }

    bool answersFit(std::span<const Value> answers) const
    {
        while (answers.size() >= 3) {
            if (answers[0] < 0 && answers[1] == 0) {
                engine::takeAnswer(answers);
                continue;
            }
            const bool isAsked = std::ranges::any_of(m_program.code, [&](const engine::Instruction& each) {
                return each.op == Op::Ask && each.b == answers[0] && each.c == answers[1];
            });
            const auto last = static_cast<std::size_t>(answers[1]) + 2;
            if (!isAsked || last >= answers.size() ||
                !fits(m_symbols.questions[answers[0]].type, answers[last]))
                return false;
            answers = answers.subspan(last + 1);
        }
        return answers.empty();
    }

    int siftedAt(Address address) const
    {
        return m_routine < m_symbols.flows.size()
                   ? siftedTableAt(m_program, m_symbols.flows[m_routine], address)
                   : -1;
    }

    bool candidatesFit(const Frame& frame) const
    {
        const Value records = frame.candidates.empty() ? 0 : sizeOfTable(siftedAt(frame.next));
        return std::ranges::is_sorted(frame.marked) && std::ranges::all_of(frame.marked, isStorable) &&
               std::ranges::all_of(frame.candidates, [records](const engine::Candidate& candidate) {
                   return isIndexBelow(candidate.record, records);
               });
    }

    /// Working values have no types, so this traces a value and its copies to every use.
    bool suitsEveryUse(const Frame& frame, int first) const
    {
        const Value value = frame.values[first];
        QSet<std::pair<Address, int>> seen;
        QList<std::pair<Address, int>> open{{frame.next, first}};
        while (!open.isEmpty()) {
            const auto [address, slot] = open.takeLast();
            if (slot < std::ssize(initialValues()) || seen.contains({address, slot}))
                continue;
            seen.insert({address, slot});
            const engine::InstructionInfo info = engine::infoOf(m_program, m_program.code[address]);
            const int size = m_sizes[address];
            const int operand = slot - (size - info.stack.taken);
            if ((info.counter == slot && !suitsCounter(frame, info, value)) ||
                (operand >= 0 && !suitsOperand(address, info, operand, value)))
                return false;
            const int accessed = info.access.location.index;
            const bool isTop = slot == size - 1;
            const bool isReplaced = (info.counter == slot && info.hasTarget()) ||
                                    (info.writes(StatePart::Slot) && accessed == slot);
            const bool isPushed =
                (info.reads(StatePart::Slot) && accessed == slot) || (info.keepsTop && isTop);
            for (const auto& [next, stack] : engine::successorsOf(m_program, address)) {
                if (!isReplaced && slot < size - stack.taken)
                    open.emplaceBack(next, slot);
                if (isPushed)
                    open.emplaceBack(next, size - stack.taken);
                if (info.writes(StatePart::Slot) && isTop)
                    open.emplaceBack(next, accessed);
            }
        }
        return isStorable(value);
    }

    bool suitsCounter(const Frame& frame, const engine::InstructionInfo& info, Value value) const
    {
        if (info.reads(StatePart::Records))
            return value == -1 || isIndexBelow(value, sizeOfTable(info.access.location.index));
        if (info.writes(StatePart::Candidates))
            return isIndexBelow(value, std::ssize(frame.candidates));
        return value >= (info.reads(StatePart::Candidates) ? -1 : 0);
    }

    /// For one of the values that an instruction takes, counted from the deepest.
    bool suitsOperand(Address address, const engine::InstructionInfo& info, int operand, Value value) const
    {
        if (operand < info.records.count)
            return isRecordOrNone(info.records.table, value);
        if (info.callee >= 0)
            return fits(typeInFrame(info.callee,
                                    operand == 0 ? int{Frame::Subject} : Frame::FirstParameter + operand - 1),
                        value);
        if (info.control == engine::Control::NextOrBranch)
            return value == engine::none ||
                   (isIndexBelow(value, std::ssize(m_program.code)) &&
                    m_sizes.value(static_cast<Address>(value)) == m_sizes[address] - 1);
        const auto [part, index, column] = info.access.location;
        switch (part) {
        case StatePart::Slot: return fits(typeInFrame(m_routine, index), value);
        case StatePart::Global: return fits(typeInSlot(m_symbols.globals, index), value);
        case StatePart::Cell: return fits(typeInSlot(m_symbols.tables[index].columns, column), value);
        case StatePart::Answer: {
            // After the arguments come pairs of an answer and its weight.
            const int place = operand - m_program.code[address].c;
            return place < 0 || place % 2 == 1 || fits(m_symbols.questions[index].type, value);
        }
        // With a counter it is the rank of a candidate, and otherwise a new one.
        case StatePart::Candidates:
            return info.counter >= 0 || isIndexBelow(value, sizeOfTable(siftedAt(address)));
        case StatePart::None:
        case StatePart::Turn:
        case StatePart::Records:
        case StatePart::Cards:
        case StatePart::Pending:
        case StatePart::Order:
        case StatePart::Outcomes: break;
        }
        return true;
    }

    const Position& m_position;
    const engine::Program& m_program;
    const Symbols& m_symbols;
    int m_routine;
    QHash<Address, int> m_sizes;
    QSet<Address> m_withinWays;
};

} // namespace

bool canWaitFor(const engine::Program& program, const engine::Frame& parent, const engine::Frame& child)
{
    return parent.next > 0 &&
           (program.code[parent.next - 1].op != engine::Op::RunPass || child.routine == parent.routine);
}

bool isSound(const Position& position)
{
    const engine::State& state = position.state();
    const auto isCount = [](engine::Value value) { return isIndexBelow(value, largestStoredCount); };
    const auto holdsStorable = [](const engine::RecordTable& table) {
        return std::ranges::all_of(table.cells, isStorable);
    };
    if (!std::ranges::all_of(state.globals, isStorable) ||
        !std::ranges::all_of(state.pending, isStorable, &engine::PendingChange::value) ||
        !std::ranges::all_of(state.tables, holdsStorable) || !std::ranges::all_of(state.cards, isCount) ||
        !std::ranges::all_of(state.turns, isCount) || !isCount(static_cast<int>(state.lastTrail)) ||
        !isCount(position.randomState.chances) || !isCount(position.randomState.decisions))
        return false;
    std::map<int, FrameAudit> audits;
    return std::ranges::all_of(state.frames, [&](const engine::Frame& frame) {
        return frame.trail >= engine::TrailId{} && frame.trail <= state.lastTrail &&
               audits.try_emplace(frame.routine, position, frame.routine).first->second.passes(frame);
    });
}

} // namespace clockmaker::game
