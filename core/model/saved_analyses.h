#pragma once

#include "core/model/written.h"

#include <QList>

#include <optional>

namespace clockmaker {

/// A starting value for a parameter of the flow, or else for a setting or variable; or, with a sheet, for a
/// column.
struct Assignment {
    Name name;
    Literal value;
    Name sheet{};
    Literal record{}; ///< Empty is every record of the sheet.

    bool setsSameAs(const Assignment& other) const
    {
        return name == other.name && sheet == other.sheet && record == other.record;
    }
    bool operator==(const Assignment&) const = default;
};

/// The answer that a question always gets, in place of its assumed odds.
struct FixedAnswer {
    Name question;
    Literal answer;

    bool operator==(const FixedAnswer&) const = default;
};

/// Something that a run can reach: any row with an outcome, or else one step or row.
struct Milestone {
    QString outcome{};
    Name flow{};
    QString step{}; ///< As a jump names it: "3", or "3b" for a row.

    bool isEmpty() const { return outcome.isEmpty() && step.isEmpty(); }
    bool operator==(const Milestone&) const = default;
};

/// How a step comes to be about a record: its flow runs for it, a loop is at it, or a Pick or Draw found it.
enum class RecordRole { Subject, Loop, Found };

/// A question for Odds mode. Each view reads the members that it needs, and ignores the others.
struct Analysis {
    enum class View { Outcomes, Spread, Turns, Records, Sweep, Dice };

    QString title;
    View view = View::Outcomes;

    Name flow; ///< Empty is a whole game.
    Literal subject;
    QList<Assignment> set;
    QList<FixedAnswer> answers{};
    std::optional<int> turns;
    std::optional<int> runs; ///< Simulates this many, even where exact odds are available.

    Milestone split{};                   ///< For Outcomes: gives its chance for each record instead.
    std::optional<RecordRole> splitBy{}; ///< Empty is the nearest record.

    Expression measure;
    Milestone counted{}; ///< In place of the measure: how often this is reached.
    Name sheet;          ///< For Records: the measure is taken for each of its records or pairs.

    Name vary; ///< For a Sweep: the name, sheet and record of the Assignment to try values of…
    Name varySheet{};
    Literal varyRecord{};
    std::optional<std::int64_t> from;
    std::optional<std::int64_t> to;
    QString outcome;              ///< …the tag whose chance to follow, in place of the measure's mean…
    std::optional<double> target; ///< …and the percentage or mean that is wanted.

    QList<Expression> dice;

    Assignment varied() const { return {vary, {}, varySheet, varyRecord}; }
    bool operator==(const Analysis&) const = default;
};

/// The questions that the designer has put to Odds mode and kept.
struct SavedAnalyses {
    QList<Analysis> saved;

    bool operator==(const SavedAnalyses&) const = default;
};

} // namespace clockmaker
