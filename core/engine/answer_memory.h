#pragma once

#include "core/engine/value.h"

#include <optional>
#include <span>
#include <vector>

/// Remembered answers are a flat list of entries: a question, the number of its arguments, the arguments and
/// the answer. An entry whose question is negative is a marker: the entries after it are about the record,
/// card or pass that one step last found.
namespace clockmaker::engine {

struct RememberedAnswer {
    std::span<const Value> entry;

    bool isMarker() const { return entry.front() < 0; }
    Value question() const { return entry.front(); }
    std::span<const Value> arguments() const { return entry.subspan(2, entry.size() - 3); }
    Value answer() const { return entry.back(); }
};

/// Removes the first entry from `rest`, which must begin with a whole one.
inline RememberedAnswer takeAnswer(std::span<const Value>& rest)
{
    const RememberedAnswer first{rest.first(static_cast<std::size_t>(rest[1]) + 3)};
    rest = rest.subspan(first.entry.size());
    return first;
}

std::optional<Value> recallAnswer(std::span<const Value> memory, Value question,
                                  std::span<const Value> arguments);

/// An answer given during the search of a `finder` step is not about that step's previous result, so it is
/// inserted before the step's marker.
void rememberAnswer(std::vector<Value>& memory, Value question, std::span<const Value> arguments,
                    Value answer, std::uint32_t finder = 0);

/// Marks that a step has found something. With `forgets`, drops the answers given since its last find.
void markFind(std::vector<Value>& memory, std::uint32_t finder, bool forgets);

} // namespace clockmaker::engine
