#include "core/engine/state.h"

namespace clockmaker::engine {

std::size_t hashOf(const State& state)
{
    std::uint64_t hash = 0;
    const auto mix = [&hash](Value value) {
        hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32U;
    };
    const auto mixAll = [&mix](const std::vector<Value>& values) {
        mix(static_cast<Value>(values.size()));
        for (const Value value : values)
            mix(value);
    };
    mixAll(state.globals);
    mixAll(state.cards);
    mixAll(state.turns);
    mixAll(state.turnAnswers);
    mixAll(state.gameAnswers);
    for (const RecordTable& table : state.tables)
        mixAll(table.cells);
    for (const Frame& frame : state.frames) {
        mix(frame.next);
        mixAll(frame.values);
        mixAll(frame.answers);
    }
    return static_cast<std::size_t>(hash);
}

} // namespace clockmaker::engine
