#pragma once

#include <QHashFunctions>

#include <compare>
#include <cstdint>

namespace clockmaker {

/// The permanent id of one part of a design. All kinds share one counter, so no two parts have the same
/// number. Zero is no part.
template <class Tag>
struct Id {
    std::uint32_t value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
    friend std::size_t qHash(Id id, std::size_t seed = 0) noexcept { return ::qHash(id.value, seed); }
};

using FlowId = Id<struct FlowTag>;
using StepId = Id<struct StepTag>;
using RowId = Id<struct RowTag>;
/// Any other part: a variable, sheet, column, record, deck, question, clock, action, and so on.
using ItemId = Id<struct ItemTag>;

} // namespace clockmaker
