#include "core/engine/state.h"

namespace clockmaker::engine {

std::size_t hashOf(const State& state)
{
    std::uint64_t hash = 0;
    std::uint64_t salt = 0;
    // No term waits for the one before it, so the processor works on several at once.
    const auto mix = [&](Value value) {
        constexpr std::uint64_t golden = 0x9E3779B97F4A7C15U;
        salt += golden;
        const std::uint64_t term = (static_cast<std::uint64_t>(value) ^ salt) * golden;
        hash += (term ^ (term >> 32U)) * golden;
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
    for (const RecordTable& table : state.tables) {
        mixAll(table.cells);
        for (const Value record : table.order)
            mix(record);
    }
    for (const PendingChange& change : state.pending) {
        for (const Value value : {Value{change.deferred}, Value{change.isSet}, change.record, change.value})
            mix(value);
    }
    for (const StackedCard& card : state.stacked) {
        for (const Value value : {Value{card.pile}, Value{card.atBottom}, card.card})
            mix(value);
    }
    for (const std::vector<Value>& text : state.madeTexts)
        mixAll(text);
    for (const Frame& frame : state.frames) {
        mix(frame.next);
        mixAll(frame.values);
        mixAll(frame.answers);
        for (const Value record : frame.marked)
            mix(record);
    }
    return static_cast<std::size_t>(hash);
}

} // namespace clockmaker::engine
