#include "core/engine/answer_memory.h"

#include <algorithm>

namespace clockmaker::engine {
namespace {

constexpr std::ptrdiff_t markerSize = 3;

/// Returns the end if there is no marker.
std::vector<Value>::iterator markerOf(std::vector<Value>& memory, std::uint32_t finder)
{
    std::span<const Value> rest = memory;
    while (!rest.empty() && rest.front() != -Value{finder})
        takeAnswer(rest);
    return memory.end() - std::ssize(rest);
}

} // namespace

std::optional<Value> recallAnswer(std::span<const Value> memory, Value question,
                                  std::span<const Value> arguments)
{
    while (!memory.empty()) {
        const RememberedAnswer known = takeAnswer(memory);
        if (known.question() == question && std::ranges::equal(known.arguments(), arguments))
            return known.answer();
    }
    return std::nullopt;
}

void rememberAnswer(std::vector<Value>& memory, Value question, std::span<const Value> arguments,
                    Value answer, std::uint32_t finder)
{
    auto at = memory.insert(finder == 0 ? memory.end() : markerOf(memory, finder),
                            {question, std::ssize(arguments), answer});
    memory.insert(at + 2, arguments.begin(), arguments.end());
}

void markFind(std::vector<Value>& memory, std::uint32_t finder, bool forgets)
{
    if (const auto marker = markerOf(memory, finder); marker == memory.end())
        memory.insert(marker, {-Value{finder}, 0, 0});
    else if (forgets)
        memory.erase(marker + markerSize, memory.end());
}

} // namespace clockmaker::engine
