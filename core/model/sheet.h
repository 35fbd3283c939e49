#pragma once

#include "core/model/variable.h"

#include <QPoint>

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
    std::optional<QPoint> position{}; ///< Its centre on the map of its sheet.
    Name picture{};                   ///< On a card's face.

    bool operator==(const Record&) const = default;
};

/// What must hold for every record. A design or a correction that breaks it is refused with the message.
struct ValidityRule {
    Expression holds;
    QString message;

    bool operator==(const ValidityRule&) const = default;
};

/// A table of typed records. A pair sheet has one record for every two different records of another sheet,
/// read as `relations(a, b).level`, and lists only those that differ from the defaults. A sheet of
/// links is a symmetric pair sheet that has only the pairs that it lists.
struct Sheet : Item {
    enum class Kind { Plain, Symmetric, Directed, Links };

    Kind kind = Kind::Plain;
    Name of; ///< For a pair sheet: the plain sheet whose pairs it holds.
    QList<Variable> columns;
    QList<Record> records;
    QList<ValidityRule> rules;
    Name cost{};          ///< For links: the column that a way adds up. Empty counts the links.
    bool ordered = false; ///< For a plain sheet: rules can change the order of its records.
    Name picture{};       ///< Under its map, a pixel to each unit of its records' positions.
    Expression outWhen{}; ///< For a plain sheet: Play shows a record as out of the game while this holds.

    bool operator==(const Sheet&) const = default;
};

struct Deck : Item {
    QList<Variable> columns;
    QList<Record> cards;
    /// At least two. Cards start in the first, and a drawn card goes to the second unless the step says.
    QStringList piles{"draw", "discard"};
    QList<Name> faceDown{}; ///< The piles that cannot be looked through, besides the first.
    Name backPicture{};

    bool operator==(const Deck&) const = default;
};

} // namespace clockmaker
