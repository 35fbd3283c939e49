#pragma once

#include "core/engine/instruction.h"

#include <algorithm>
#include <map>
#include <vector>

namespace clockmaker::ranges {

/// Identifies a Formula. Zero is for a value that has none, such as a roll.
using FormulaId = std::int32_t;

/// How a value was computed: the instruction that produced it, and the derivations of its operands. What a
/// test proves about one holds wherever it recurs, until something that it reads changes.
struct Formula {
    engine::Op op = engine::Op::Push;
    std::int32_t a = 0;
    engine::Value b = 0;
    FormulaId left = 0;
    FormulaId right = 0;

    auto operator<=>(const Formula&) const = default;
};

/// Gives equal derivations the same id.
class Formulas {
    struct Entry {
        Formula formula;
        int size = 0;
        std::int32_t highestSlot = -1;
    };

public:
    Formulas() : m_all(1) {}

    FormulaId idOf(const Formula& formula)
    {
        const auto [known, isNew] = m_ids.try_emplace(formula, static_cast<FormulaId>(m_all.size()));
        if (isNew) {
            const Entry left = m_all[formula.left];
            const Entry right = m_all[formula.right];
            const std::int32_t slot = formula.op == engine::Op::LoadSlot ? formula.a : -1;
            m_all.push_back(
                {formula, left.size + right.size + 1, std::max({slot, left.highestSlot, right.highestSlot})});
        }
        constexpr int mostParts = 24;
        return m_all[known->second].size > mostParts ? 0 : known->second;
    }

    Formula operator[](FormulaId id) const { return m_all[id].formula; }
    /// The highest slot that it reads, or -1.
    std::int32_t highestSlotIn(FormulaId id) const { return m_all[id].highestSlot; }

    template <class Predicate>
    bool anyPartOf(FormulaId id, const Predicate& matches) const
    {
        const Formula& formula = m_all[id].formula;
        return id != 0 &&
               (matches(formula) || anyPartOf(formula.left, matches) || anyPartOf(formula.right, matches));
    }

private:
    std::vector<Entry> m_all;
    std::map<Formula, FormulaId> m_ids;
};

} // namespace clockmaker::ranges
