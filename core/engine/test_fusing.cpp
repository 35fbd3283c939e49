#include "core/engine/test_fusing.h"

#include <algorithm>

namespace clockmaker::engine {
namespace {

/// Follows instructions with a stack of descriptions in place of values. A plain value is a test of whether
/// it holds.
class TestReader {
public:
    TestReader(const Program& program, int depth) : m_program(program), m_depth(depth) {}

    /// False if the instruction is beyond what a FusedTest can say.
    bool read(const Instruction& now)
    {
        using enum DirectValue::Source;
        if (now.op == Op::Push)
            m_stack.push_back({.left = {.first = now.b}});
        else if (now.op == Op::LoadGlobal)
            m_stack.push_back({.left = {.source = Global, .first = now.a}});
        else if (now.op == Op::LoadSlot)
            m_stack.push_back(now.a < m_depth ? FusedTest{.left = {.source = Slot, .first = now.a}}
                                              : m_stack.at(now.a - m_depth));
        else if (now.op == Op::Not && !m_stack.empty())
            m_stack.back().negated = !m_stack.back().negated;
        else if (now.op == Op::Slide && now.a < std::ssize(m_stack))
            m_stack.erase(m_stack.end() - 1 - now.a, m_stack.end() - 1);
        else if (now.op == Op::LoadCell)
            return readColumn(now);
        else if (now.op == Op::FindPair)
            return readPair(now.a);
        else
            return now.op >= Op::Equal && now.op <= Op::AtLeast && readComparison(now.op);
        m_hasNegated = m_hasNegated || now.op == Op::Not;
        return true;
    }

    /// Null unless exactly one value is left.
    const FusedTest* result() const { return m_stack.size() == 1 ? &m_stack.back() : nullptr; }

private:
    /// Whether that many on top are values, and not the results of tests.
    bool hasPlainValues(int count) const
    {
        return !m_hasNegated && count <= std::ssize(m_stack) &&
               std::all_of(m_stack.end() - count, m_stack.end(),
                           [](const FusedTest& each) { return each.comparison == Op::JumpIf; });
    }

    DirectValue pop()
    {
        const DirectValue value = m_stack.back().left;
        m_stack.pop_back();
        return value;
    }

    bool readColumn(const Instruction& load)
    {
        if (!hasPlainValues(1) || m_stack.back().left.columnCount == m_stack.back().left.columns.size())
            return false;
        DirectValue& value = m_stack.back().left;
        value.columns.at(value.columnCount++) = {load.a, static_cast<std::int32_t>(load.b)};
        return true;
    }

    bool readPair(std::int32_t table)
    {
        if (!hasPlainValues(2) || m_program.tables[table].links)
            return false;
        const DirectValue second = pop();
        const DirectValue first = pop();
        m_stack.push_back({.left = {.source = DirectValue::Source::Pair,
                                    .first = first.first,
                                    .secondSlot = static_cast<std::int32_t>(second.first),
                                    .pairTable = table}});
        const auto isSlot = [](const DirectValue& value) {
            return value.source == DirectValue::Source::Slot && value.columnCount == 0;
        };
        return isSlot(first) && isSlot(second);
    }

    bool readComparison(Op comparison)
    {
        if (!hasPlainValues(2))
            return false;
        m_stack[m_stack.size() - 2].right = m_stack.back().left;
        m_stack.pop_back();
        m_stack.back().comparison = comparison;
        return true;
    }

    const Program& m_program;
    int m_depth;
    std::vector<FusedTest> m_stack;
    bool m_hasNegated = false;
};

} // namespace

std::optional<FoundTest> findTest(const Program& program, Address address, int depth)
{
    constexpr Address longest = 16;
    TestReader reader(program, depth);
    for (Address at = address; at < address + longest && at < std::ssize(program.code); ++at) {
        const Instruction& now = program.code[at];
        // The last test of an `and` or an `or` jumps to the branch.
        const Address branchAt = now.op == Op::Jump ? now.a : at;
        const Instruction& branch = program.code[branchAt];
        if (branch.op != Op::JumpIf && branch.op != Op::JumpUnless) {
            if (reader.read(now))
                continue;
            return std::nullopt;
        }
        const FusedTest* test = reader.result();
        if (!test || at < address + 2)
            return std::nullopt;
        FoundTest found{*test, branchAt + 1, branch.a, at + 1};
        found.test.negated = test->negated != (branch.op == Op::JumpIf);
        return found;
    }
    return std::nullopt;
}

} // namespace clockmaker::engine
