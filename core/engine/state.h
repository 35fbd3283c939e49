#pragma once

#include "core/engine/value.h"

#include <vector>

namespace clockmaker::engine {

/// Why a trail has paused.
enum class Fault : std::uint8_t {
    None,
    BrokenRule, ///< It reached something that the compiler reported.
    BrokenJump,
    NoRowForRoll,       ///< The fault's value is the roll.
    SeveralRowsForRoll, ///< The fault's value is the roll.
    NoColumn,           ///< The fault's value is the one that should have picked a grid's column.
    NothingToChoose,
    EmptyDeck,
    CardNotInPile,
    BadDice,
    DivisionByZero,
    Overflow,
    NoValue, ///< Arithmetic on none, or a change to a column of none.
    EndlessLoop,
    TooManyTrails,
    TooManyRecords,
    EndlessTriggers,
    /// The site's index is the look-up's. Its source names an empty cell, or else the fault's value has no
    /// heading.
    NotInLookup,
    NoTopCard, ///< It looks at the top of an empty pile.
    BadCost,   ///< The fault's value is the cost of a link.
};

inline constexpr Fault lastFault = Fault::BadCost;

/// A record that a Pick or an Each is considering, with its rank by the latest priority.
struct Candidate {
    Value record = 0;
    Value rank = 0;

    bool operator==(const Candidate&) const = default;
};

/// One run of one routine. A trail is a frame, and the frames of the calls that it is inside.
struct Frame {
    enum class Status : std::uint8_t {
        Ready,
        Calling,  ///< Waits until no frame has it as its parent.
        Waiting,  ///< `next` is its Sleep instruction.
        Yielding, ///< A turn sequence that waits until no frame is ready.
        Faulted,
    };

    /// The slots that every frame begins with. Parameters follow, then locals, then the working stack.
    enum Slot : std::uint8_t { Subject, OwnOutcome, OwnReached, CallOutcome, CallReached, FirstParameter };

    TrailId trail{};
    std::int32_t parent = -1; ///< The index of the calling frame.
    std::int32_t routine = 0;
    Address next = 0;
    Status status = Status::Ready;
    Fault fault = Fault::None;
    bool keepsAnswers = true;   ///< False in a call that shares its caller's subject and answers.
    bool assumesEvents = false; ///< While it wakes: events are to be asked for even if no time-out is due.
    bool concealing = false;    ///< It has read a hidden value, and its notes say so.
    std::int32_t wokenBy = -1;  ///< While it wakes: the clock that ticked.
    Value faultValue = 0;
    std::vector<Value> values;
    std::vector<Candidate> candidates;
    std::vector<Value> answers; ///< See answer_memory.h.
    std::vector<Value> marked;  ///< Records that an Each has taken, or has yet to take, in rising order.

    Value& slot(Value index) { return values[static_cast<std::size_t>(index)]; }
    Value& top() { return values.back(); }
    void push(Value value) { values.push_back(value); }
    Value pop()
    {
        const Value value = top();
        values.pop_back();
        return value;
    }
    void drop(Value count) { values.erase(values.end() - count, values.end()); }

    bool operator==(const Frame&) const = default;
};

/// The records of a sheet, or the cards of a deck. A record's index never changes.
struct RecordTable {
    /// The columns that every table begins with. A pair table has First and Second in place of a name.
    enum Column : std::uint8_t { Present, NameText, First = NameText, Second, FirstOwn };

    std::int32_t width = FirstOwn;
    std::vector<Value> cells;
    /// For a table that is kept in order: every record, even a removed one, from the front. Otherwise empty.
    std::vector<Value> order{};

    Value size() const { return static_cast<Value>(cells.size()) / width; }
    Value& cell(Value record, std::int32_t column)
    {
        return cells[static_cast<std::size_t>((record * width) + column)];
    }
    Value cell(Value record, std::int32_t column) const
    {
        return cells[static_cast<std::size_t>((record * width) + column)];
    }

    bool operator==(const RecordTable&) const = default;
};

/// All that has been put off for one value; see pending.h.
struct PendingChange {
    std::int32_t deferred = 0; ///< The value's index in Program::deferred.
    bool isSet = false;
    Value record = none; ///< None for a global.
    Value value = 0;     ///< What it is set to, or else the sum to be added.

    bool operator==(const PendingChange&) const = default;
};

/// A card whose place at one end of a pile is known; see piles.h.
struct StackedCard {
    std::int32_t deck = 0;
    std::int32_t pile = 0;
    bool atBottom = false;
    Value card = 0;

    bool operator==(const StackedCard&) const = default;
};

/// The value of the first of State::madeTexts. A text below this is an index in the driver's own list.
inline constexpr Value firstMadeText = 1'000'000'000;

/// Everything about a game in progress: a plain value with no generator, log or text.
struct State {
    std::vector<Value> globals; ///< Settings, then variables, then what each trigger remembers.
    std::vector<RecordTable> tables;
    std::vector<Value> cards;  ///< How many of each card are in each pile; see DeckLayout.
    std::vector<Value> turns;  ///< For each clock.
    std::vector<Frame> frames; ///< Oldest first.
    /// Remembered answers to the questions that last for a turn, and for the game; see answer_memory.h.
    std::vector<Value> turnAnswers;
    std::vector<Value> gameAnswers;
    std::vector<PendingChange> pending; ///< By `deferred`, and then by record.
    std::vector<StackedCard> stacked;   ///< By deck, then by pile, and then from the top down.
    /// The names that rules have made. Each is the index of a pattern, and then the values that go into it.
    std::vector<std::vector<Value>> madeTexts;
    TrailId lastTrail{};
    TrailId focus{}; ///< Runs before older trails, until it waits.
    bool over = false;

    bool operator==(const State&) const = default;
};

/// Equal states have equal hashes.
std::size_t hashOf(const State& state);

} // namespace clockmaker::engine
