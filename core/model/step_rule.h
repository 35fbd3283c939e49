#pragma once

#include "core/model/effect.h"

namespace clockmaker {

/// There is only one row.
struct SayRule {
    bool operator==(const SayRule&) const = default;
};

/// The first row whose condition holds.
struct CheckRule {
    bool operator==(const CheckRule&) const = default;
};

struct Modifier {
    QString label;
    Expression when; ///< Empty is always.
    Expression amount;

    bool operator==(const Modifier&) const = default;
};

/// The row whose faces cover the dice plus the modifiers. With none or several, the trail pauses.
struct RollRule {
    /// What a roll below or above every row does.
    enum class OffTable { Stop, EndRow };

    Expression dice;
    QList<Modifier> modifiers;
    OffTable offTable = OffTable::Stop;
    Expression column;      ///< For a grid: the value that picks a column…
    QList<Literal> columns; ///< …from these.
    Name as;                ///< A local that is given the total.

    bool operator==(const RollRule&) const = default;
};

/// The player picks among the rows whose conditions hold.
struct ChooseRule {
    Expression playerDecides; ///< Otherwise the rows' weights do. Empty is always.

    bool operator==(const ChooseRule&) const = default;
};

/// Draws a card, then takes the first row whose condition holds. An empty pile takes the fallback row, or
/// without one is refilled from the pile that cards go to.
struct DrawRule {
    Name deck;
    Name from; ///< Empty is the deck's first pile.
    Name to;   ///< Empty is its second.
    Name as;   ///< A local that is given the card. Empty is `card`.

    bool operator==(const DrawRule&) const = default;
};

/// Ranks records: those for which a condition holds come first, or those with the least or most of a value.
struct Priority {
    enum class Kind { Prefer, Least, Most };

    Kind kind = Kind::Prefer;
    Expression value;
    QString label;

    bool operator==(const Priority&) const = default;
};

/// The records of a sheet that pass a filter, ranked. The filter and priorities read a record's columns by
/// their bare names, and the record itself by `as`.
struct RecordSearch {
    Name sheet;
    Name as; ///< A local that is given the record. Empty is `it`.
    Expression filter;
    QList<Priority> priorities;

    bool operator==(const RecordSearch&) const = default;
};

/// Picks the best record, ties by lot, then takes the first row whose condition holds.
struct PickRule {
    RecordSearch among;
    Expression playerDecides; ///< He may then pick any that passes the filter. Empty is never.

    bool operator==(const PickRule&) const = default;
};

/// Runs a flow for each record, ties in the sheet's order; or, with no sheet, a number of times.
/// The record is the flow's subject unless `run` gives another.
struct EachRule {
    RecordSearch among;
    Expression times;
    RunFlow run;

    bool operator==(const EachRule&) const = default;
};

/// In the order of StepRule's alternatives.
enum class StepKind { Say, Check, Roll, Choose, Draw, Pick, Each };

/// How a step finds its row.
using StepRule = std::variant<SayRule, CheckRule, RollRule, ChooseRule, DrawRule, PickRule, EachRule>;

} // namespace clockmaker
