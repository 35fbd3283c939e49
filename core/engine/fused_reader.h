#pragma once

#include "core/engine/frame_operations.h"
#include "core/engine/tables.h"

namespace clockmaker::engine {

/// Works out fused values and conditions for one frame. Inline, since it is part of the interpreter's loop.
class FusedReader {
public:
    FusedReader(const Program& program, const State& state, const Frame& frame)
        : m_layouts(program.tables.data()), m_state(state), m_slots(frame.values.data())
    {}

    [[gnu::always_inline]] Value read(const FusedValue& value) const
    {
        const Value first = follow(value.first);
        if (value.ofPair.table < 0)
            return first;
        return cellOf(pairRecord(m_layouts[value.ofPair.table], first, follow(value.second)), value.ofPair);
    }

    [[gnu::always_inline]] bool meets(const FusedCondition& condition) const
    {
        for (const FusedComparison& comparison : condition.all) {
            if (comparison.negated == compares(comparison))
                return false;
        }
        return true;
    }

private:
    [[gnu::always_inline]] Value cellOf(Value record, ColumnOfTable column) const
    {
        return record == none ? none : m_state.tables[column.table].cell(record, column.index);
    }

    [[gnu::always_inline]] Value follow(const ValuePath& path) const
    {
        using enum ValuePath::Source;
        if (path.source == Constant && path.columnCount == 0)
            return path.start;
        Value value = path.source == Slot     ? m_slots[path.start]
                      : path.source == Global ? m_state.globals[path.start]
                      : path.source == Turn   ? m_state.turns[path.start]
                                              : path.start;
        if (path.columnCount > 0)
            value = cellOf(value, path.columns[0]);
        return path.columnCount > 1 ? cellOf(value, path.columns[1]) : value;
    }

    [[gnu::always_inline]] bool compares(const FusedComparison& comparison) const
    {
        const Value left = read(comparison.left);
        if (comparison.op == Op::JumpIf)
            return holds(left);
        const Value right = read(comparison.right);
        if (comparison.op == Op::Equal)
            return left == right;
        if (comparison.op == Op::NotEqual)
            return left != right;
        if (left == none || right == none)
            return false;
        if (left == right)
            return comparison.op == Op::AtMost || comparison.op == Op::AtLeast;
        return (left < right) == (comparison.op == Op::Less || comparison.op == Op::AtMost);
    }

    const TableLayout* m_layouts;
    const State& m_state;
    const Value* m_slots;
};

} // namespace clockmaker::engine
