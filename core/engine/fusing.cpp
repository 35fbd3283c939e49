#include "core/engine/fusing.h"

#include "core/engine/frame_operations.h"
#include "core/engine/instruction_table.h"

#include <algorithm>
#include <utility>

namespace clockmaker::engine {
namespace {

constexpr int longestRun = 20;

/// Follows instructions with a stack of descriptions in place of values. A plain value is described as a
/// comparison of whether it holds.
class RunDescriber {
public:
    /// `depth` is how many values the frame has before the first instruction.
    RunDescriber(const Program& program, int depth) : m_program(program), m_depth(depth) {}

    /// False if the instruction is beyond what can be fused.
    bool follow(const Instruction& now)
    {
        using enum ValuePath::Source;
        switch (now.op) {
        case Op::Push: return push({.start = now.b});
        case Op::LoadGlobal: return push({.source = Global, .start = now.a});
        case Op::LoadTurn: return push({.source = Turn, .start = now.a});
        case Op::LoadSlot:
            return now.a < m_depth ? push({.source = Slot, .start = now.a}) : copy(now.a - m_depth);
        case Op::Not: return negate();
        case Op::Slide: return slideDown(now.a);
        case Op::LoadCell: return readColumn({now.a, static_cast<std::int32_t>(now.b)});
        case Op::FindPair: return readPair(now.a);
        default: return now.op >= Op::Equal && now.op <= Op::AtLeast && compareBy(now.op);
        }
    }

    /// These two are null unless the instructions have left exactly one value.
    const FusedComparison* comparison() const
    {
        return m_stack.size() == 1 && !m_awaitsColumn ? &m_stack.back() : nullptr;
    }
    const FusedValue* value() const
    {
        return comparison() && hasPlainValues(1) ? &m_stack.back().left : nullptr;
    }

private:
    /// Whether that many on top are values, and not the results of comparisons.
    bool hasPlainValues(int count) const
    {
        return !m_hasNegated && !m_awaitsColumn && count <= std::ssize(m_stack) &&
               std::all_of(m_stack.end() - count, m_stack.end(),
                           [](const FusedComparison& each) { return each.op == Op::JumpIf; });
    }

    bool push(const ValuePath& path)
    {
        m_stack.push_back({.left = {path}});
        return !m_awaitsColumn;
    }

    bool copy(int index)
    {
        m_stack.push_back(m_stack.at(index));
        return !m_awaitsColumn;
    }

    bool negate()
    {
        if (m_stack.empty())
            return false;
        m_stack.back().negated = !m_stack.back().negated;
        m_hasNegated = true;
        return !m_awaitsColumn;
    }

    bool slideDown(int count)
    {
        if (count >= std::ssize(m_stack))
            return false;
        m_stack.erase(m_stack.end() - 1 - count, m_stack.end() - 1);
        return true;
    }

    bool readColumn(ColumnOfTable column)
    {
        if (std::exchange(m_awaitsColumn, false)) {
            m_stack.back().left.ofPair = column;
            return true;
        }
        if (!hasPlainValues(1))
            return false;
        FusedValue& value = m_stack.back().left;
        if (value.ofPair.table >= 0 || value.first.columnCount == value.first.columns.size())
            return false;
        value.first.columns.at(value.first.columnCount++) = column;
        return true;
    }

    bool readPair(std::int32_t table)
    {
        if (!hasPlainValues(2) || m_program.tables[table].links)
            return false;
        const FusedValue second = m_stack.back().left;
        m_stack.pop_back();
        m_stack.back().left.second = second.first;
        m_awaitsColumn = true;
        return m_stack.back().left.ofPair.table < 0 && second.ofPair.table < 0;
    }

    bool compareBy(Op op)
    {
        if (!hasPlainValues(2))
            return false;
        m_stack[m_stack.size() - 2].right = m_stack.back().left;
        m_stack.pop_back();
        m_stack.back().op = op;
        return true;
    }

    const Program& m_program;
    int m_depth;
    std::vector<FusedComparison> m_stack;
    bool m_hasNegated = false;
    bool m_awaitsColumn = false; ///< The top is a pair, of which only a column can be fused.
};

/// How many values a frame has at each address, or -1 if none gets there from the start of a routine.
std::vector<int> depthsIn(const Program& program)
{
    std::vector depths(program.code.size(), -1);
    std::vector<Address> pending;
    const auto reach = [&](Address address, int depth) {
        if (std::exchange(depths[address], depth) < 0)
            pending.push_back(address);
    };
    for (const Routine& routine : program.routines)
        reach(routine.entry, static_cast<int>(routine.initialValues.size()));
    while (!pending.empty()) {
        const Address address = pending.back();
        pending.pop_back();
        for (const auto& [next, stack] : successorsOf(program, address))
            reach(next, depths[address] - stack.taken + stack.left);
    }
    return depths;
}

class Fuser {
public:
    explicit Fuser(const Program& plain) : m_plain(plain), m_code(plain.code), m_depths(depthsIn(plain)) {}

    /// The instruction to put at `address`. What it refers to is added to `fused`.
    Instruction instructionFor(Address address, FusedCode& fused) const
    {
        const Instruction& first = m_code[address];
        const Value condition = std::ssize(fused.conditions);
        if (m_depths[address] < 0)
            return first;
        if (std::optional<FusedCondition> search = searchAt(address)) {
            fused.conditions.push_back(*std::move(search));
            return {Op::Search, first.c, pastJumps(m_code, first.a), condition, first.site};
        }
        if (const std::optional<Branch> branch = branchAt(address)) {
            fused.conditions.push_back(conditionAt(address, branch->ifFailed));
            return {.op = Op::Test, .a = branch->ifFailed, .b = condition, .site = first.site};
        }
        if (const auto read = readAt(address)) {
            fused.values.push_back(read->first);
            return {.op = Op::Read, .a = read->second, .b = std::ssize(fused.values) - 1, .site = first.site};
        }
        return first;
    }

private:
    struct Branch {
        FusedComparison comparison;
        Address ifPassed = 0;
        Address ifFailed = 0;
    };

    std::optional<Branch> branchAt(Address address) const
    {
        RunDescriber run(m_plain, m_depths[address]);
        for (int count = 0; count < longestRun; ++count) {
            const Instruction& now = m_code[address];
            if (now.op == Op::JumpIf || now.op == Op::JumpUnless) {
                if (!run.comparison())
                    break;
                Branch branch{*run.comparison(), pastJumps(m_code, address + 1), pastJumps(m_code, now.a)};
                branch.comparison.negated = branch.comparison.negated != (now.op == Op::JumpIf);
                return branch;
            }
            if (now.op != Op::Jump && !run.follow(now))
                break;
            address = now.op == Op::Jump ? now.a : address + 1;
        }
        return std::nullopt;
    }

    /// The branches that follow each other from `address`, for as long as they leave for `ifFailed`.
    FusedCondition conditionAt(Address address, Address ifFailed) const
    {
        FusedCondition condition{.ifMet = address};
        while (std::ssize(condition.all) < longestRun) {
            std::optional<Branch> branch = branchAt(condition.ifMet);
            if (branch && branch->ifPassed == ifFailed) {
                std::swap(branch->ifPassed, branch->ifFailed);
                branch->comparison.negated = !branch->comparison.negated;
            }
            if (!branch || branch->ifFailed != ifFailed)
                break;
            condition.all.push_back(branch->comparison);
            condition.ifMet = branch->ifPassed;
        }
        return condition;
    }

    std::optional<FusedCondition> searchAt(Address address) const
    {
        const Instruction& search = m_code[address];
        if (search.op != Op::NextRecord || m_plain.tables[search.c].isOrdered)
            return std::nullopt;
        FusedCondition condition = conditionAt(address + 1, address);
        const Address met = condition.ifMet;
        condition.recordSlot = static_cast<std::int32_t>(search.b);
        condition.collects = m_code[met].op == Op::LoadSlot && m_code[met].a == search.b &&
                             m_code[met + 1].op == Op::Consider && pastJumps(m_code, met + 2) == address;
        return condition;
    }

    /// The value of the longest run of several instructions that leaves one, and where it goes on.
    std::optional<std::pair<FusedValue, Address>> readAt(Address address) const
    {
        std::optional<std::pair<FusedValue, Address>> longest;
        RunDescriber run(m_plain, m_depths[address]);
        for (Address at = address; at < address + longestRun && run.follow(m_code[at]); ++at) {
            if (at > address && run.value())
                longest = {*run.value(), pastJumps(m_code, at + 1)};
        }
        return longest;
    }

    const Program& m_plain;
    const std::vector<Instruction>& m_code;
    std::vector<int> m_depths;
};

} // namespace

void fuseReadsAndTests(Program& program)
{
    const Fuser fuser(program);
    std::vector<Instruction> code;
    code.reserve(program.code.size());
    for (Address address = 0; address < std::ssize(program.code); ++address)
        code.push_back(fuser.instructionFor(address, program.fused));
    program.code = std::move(code);
}

Address pastJumps(const std::vector<Instruction>& code, Address address)
{
    constexpr int mostJumps = 8;
    for (int jumps = 0; jumps < mostJumps; ++jumps) {
        const Instruction& now = code[address];
        const Instruction* branch = now.op == Op::Push ? &code[address + 1] : nullptr;
        if (now.op == Op::Jump)
            address = now.a;
        else if (branch && (branch->op == Op::JumpIf || branch->op == Op::JumpUnless))
            address = holds(now.b) == (branch->op == Op::JumpIf) ? branch->a : address + 2;
        else
            break;
    }
    return address;
}

} // namespace clockmaker::engine
