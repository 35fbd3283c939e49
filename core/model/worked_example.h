#pragma once

#include "core/model/row.h"

namespace clockmaker {

struct GivenAnswer {
    Name question;
    Literal answer;

    bool operator==(const GivenAnswer&) const = default;
};

/// Given this position, these dice and these answers, expect this result.
struct WorkedExample : Item {
    QList<Effect> given; ///< Changes to the opening position.
    RunFlow run;
    QList<std::int64_t> dice; ///< One value a die, in order.
    /// Taken in order for each question, the last one repeating. An unlisted yes/no question is answered no.
    QList<GivenAnswer> answers;
    /// In order: the letter of each row chosen and the name of each card drawn or record picked; and, when
    /// every trail waits, the name of an event or of a clock to advance (`turn` is the main clock).
    QStringList choices;

    std::optional<Target> endsAt; ///< The last step or row executed in the flow that is run.
    QStringList outcomes;         ///< Tags that must have been reached.
    QList<Expression> expect;     ///< Conditions that must hold at the end.

    bool operator==(const WorkedExample&) const = default;
};

} // namespace clockmaker
