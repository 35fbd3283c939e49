#pragma once

#include "core/model/variable.h"

namespace clockmaker {

struct AnswerWeight {
    Literal answer;
    Expression weight;

    bool operator==(const AnswerWeight&) const = default;
};

/// A question about the tabletop. A rule reads it like a variable or formula, and only then is it asked.
struct Question : Item {
    /// How long an answer is remembered. `Trail`: until its trail waits, or moves on from the record, card or
    /// pass that it was about. `Turn`: for one turn of the main clock.
    enum class Lasts { Trail, Turn, Game };

    Text text; ///< May show its parameters.
    QList<Variable> parameters;
    ValueType type{ValueType::Kind::YesNo, {}};
    std::optional<std::int64_t> least; ///< The range of a number.
    std::optional<std::int64_t> most;
    Expression chance;        ///< The assumed percentage of "yes". Empty is 50.
    QList<AnswerWeight> odds; ///< The assumed odds of other types. Empty means equal.
    Lasts lasts = Lasts::Trail;

    bool operator==(const Question&) const = default;
};

/// Something that happens on the tabletop to one trail, and that a row can wait for.
struct Event : Item {
    QString report;    ///< What the player says when it happens: "A unit has broken".
    Expression chance; ///< The assumed percentage in each turn. Empty is 50.
    Name clock;        ///< The clock that counts those turns. Empty is the main clock.

    bool operator==(const Event&) const = default;
};

} // namespace clockmaker
