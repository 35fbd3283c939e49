#pragma once

#include "core/model/variable.h"

namespace clockmaker {

struct Cell {
    Name column;
    Literal value;

    bool operator==(const Cell&) const = default;
};

/// A record of a sheet as a game begins, or a card of a deck. A column with no cell has its default.
struct Record {
    ItemId id;
    QString name;  ///< Unique in its sheet. Empty in a pair sheet.
    Literal first; ///< In a pair sheet: the names of the two records that it is about.
    Literal second;
    Expression copies; ///< In a deck: how many there are, worked out at each rebuild. Empty is one.
    QList<Cell> cells;
    QString note;

    bool operator==(const Record&) const = default;
};

/// What must hold for every record. A design or a correction that breaks it is refused with the message.
struct ValidityRule {
    Expression holds;
    QString message;

    bool operator==(const ValidityRule&) const = default;
};

/// A table of typed records. A pair sheet has one record for every two different records of another sheet,
/// read as `relations(a, b).level`, and lists only those that differ from the defaults.
struct Sheet : Item {
    enum class Kind { Plain, Symmetric, Directed };

    Kind kind = Kind::Plain;
    Name of; ///< For a pair sheet: the plain sheet whose pairs it holds.
    QList<Variable> columns;
    QList<Record> records;
    QList<ValidityRule> rules;

    bool operator==(const Sheet&) const = default;
};

struct Deck : Item {
    QList<Variable> columns;
    QList<Record> cards;
    /// At least two. Cards start in the first, and a drawn card goes to the second unless the step says.
    QStringList piles{"draw", "discard"};

    bool operator==(const Deck&) const = default;
};

} // namespace clockmaker
