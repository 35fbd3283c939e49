#pragma once

#include "core/dice/term.h"
#include "core/engine/value.h"

namespace clockmaker::engine {

/// A possible answer, with its assumed relative weight. At least one answer has a weight above zero.
struct WeightedAnswer {
    Value answer = 0;
    Value weight = 0;

    bool operator==(const WeightedAnswer&) const = default;
};

/// What the engine needs before it can go on.
struct Request {
    enum class Kind : std::uint8_t {
        Roll,     ///< The result of `term`.
        Chance,   ///< 1 if a D100 is at most the first option's weight, and otherwise 0.
        Card,     ///< The card drawn.
        Lot,      ///< A tie between records, or a Choose that the player does not decide.
        Choice,   ///< The index of the row that the player chooses.
        Pick,     ///< The record that the player picks, or none to leave it to the priorities.
        Question, ///< The player's answer. A number may be any in the question's range.
        Event,    ///< 1 if the event happened in the turn that has just ended, and otherwise 0.
        NextTurn, ///< No trail can run. There may be none left.
        Nothing,  ///< The game is over.
    };

    Kind kind = Kind::NextTurn;
    Site site{};
    TrailId trail{};
    std::int32_t frame = -1; ///< Its index in State::frames.
    dice::Term term;
    std::vector<WeightedAnswer> options; ///< For every kind from Chance to Event.
    std::vector<Value> arguments;        ///< The arguments of a question.

    bool wantsAnswer() const { return kind < Kind::NextTurn; }
    /// If false, a request that wants an answer is decided by chance.
    bool isForPlayer() const { return kind >= Kind::Choice && wantsAnswer(); }
};

} // namespace clockmaker::engine
