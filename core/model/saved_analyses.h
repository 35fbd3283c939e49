#pragma once

#include "core/model/written.h"

#include <QList>

#include <optional>

namespace clockmaker {

/// A starting value for a parameter of the flow, or else for a setting or variable.
struct Assignment {
    Name name;
    Literal value;

    bool operator==(const Assignment&) const = default;
};

/// A question for Odds mode. Each view reads the members that it needs, and ignores the others.
struct Analysis {
    enum class View { Outcomes, Spread, Turns, Records, Sweep, Dice };

    QString title;
    View view = View::Outcomes;

    Name flow; ///< Empty is a whole game.
    Literal subject;
    QList<Assignment> set;
    std::optional<int> turns;
    std::optional<int> runs; ///< Simulates this many, even where exact odds are available.

    Expression measure;
    Name sheet; ///< For Records: the measure is taken for each of its records or pairs.

    Name vary; ///< For a Sweep: the parameter, setting or variable to try values of…
    std::optional<std::int64_t> from;
    std::optional<std::int64_t> to;
    QString outcome;              ///< …the tag whose chance to follow, in place of the measure's mean…
    std::optional<double> target; ///< …and the percentage or mean that is wanted.

    QList<Expression> dice;

    bool operator==(const Analysis&) const = default;
};

/// The questions that the designer has put to Odds mode and kept.
struct SavedAnalyses {
    QList<Analysis> saved;

    bool operator==(const SavedAnalyses&) const = default;
};

} // namespace clockmaker
