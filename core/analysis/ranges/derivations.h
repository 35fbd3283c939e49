#pragma once

#include "core/engine/instruction.h"

#include <algorithm>
#include <map>
#include <vector>

namespace clockmaker::ranges {

/// Identifies a Derivation. Zero is for a value that has none, such as a roll.
using DerivationId = std::int32_t;

/// How a value was computed: the instruction that produced it, and the derivations of its operands. What a
/// test proves about one holds wherever it recurs, until something that it reads changes.
struct Derivation {
    engine::Op op = engine::Op::Push;
    std::int32_t a = 0;
    engine::Value b = 0;
    DerivationId left = 0;
    DerivationId right = 0;

    auto operator<=>(const Derivation&) const = default;
};

/// Whether it is a `distance` or a `toward`. Its filter may read anything, so any change outdates it.
inline bool isWay(const Derivation& derivation)
{
    return derivation.op == engine::Op::Distance || derivation.op == engine::Op::Toward;
}

/// Gives equal derivations the same id.
class Derivations {
    struct Entry {
        Derivation derivation;
        int size = 0;
        std::int32_t highestSlot = -1;
    };

public:
    Derivations() : m_all(1) {}

    DerivationId idOf(const Derivation& derivation)
    {
        const auto [known, isNew] = m_ids.try_emplace(derivation, static_cast<DerivationId>(m_all.size()));
        if (isNew) {
            const Entry left = m_all[derivation.left];
            const Entry right = m_all[derivation.right];
            const std::int32_t slot = derivation.op == engine::Op::LoadSlot ? derivation.a : -1;
            m_all.push_back({derivation, left.size + right.size + 1,
                             std::max({slot, left.highestSlot, right.highestSlot})});
        }
        constexpr int mostParts = 24;
        return m_all[known->second].size > mostParts ? 0 : known->second;
    }

    Derivation operator[](DerivationId id) const { return m_all[id].derivation; }
    /// The highest slot that it reads, or -1.
    std::int32_t highestSlotIn(DerivationId id) const { return m_all[id].highestSlot; }

    template <class Predicate>
    bool anyPartOf(DerivationId id, const Predicate& matches) const
    {
        const Derivation& derivation = m_all[id].derivation;
        return id != 0 && (matches(derivation) || anyPartOf(derivation.left, matches) ||
                           anyPartOf(derivation.right, matches));
    }

private:
    std::vector<Entry> m_all;
    std::map<Derivation, DerivationId> m_ids;
};

} // namespace clockmaker::ranges
