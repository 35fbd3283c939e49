#pragma once

#include "core/model/effect.h"
#include "core/model/jump.h"

namespace clockmaker {

/// Waits for an event if one is named, and otherwise for turns.
struct Wait {
    Name event;
    Expression turns;
    Name clock;        ///< The clock that counts the turns. Empty is the main clock.
    QList<Jump> jumps; ///< Taken if this wait ends first. Empty uses the exit's jumps.

    bool operator==(const Wait&) const = default;
};

/// Where a trail goes after a row: it waits for the first of `waits`, then takes every jump that holds.
struct Exit {
    QList<Wait> waits;
    QList<Jump> jumps;
    bool end = false; ///< The trail ends here on purpose.

    bool isEmpty() const { return waits.isEmpty() && jumps.isEmpty() && !end; }
    bool operator==(const Exit&) const = default;
};

/// One line of a step. The step's kind says which of the deciding fields count; see KindDeclaration.
struct Row {
    RowId id;
    QString letter; ///< Stored, not positional: several rows may be line c.
    QString label;  ///< A few words for the chart.
    Text text;
    QString note;

    Expression when;        ///< Empty always holds.
    Expression percent;     ///< Check: holds only this often. Empty is always.
    QList<Jump> otherwise;  ///< Check: taken if `percent` fails. Empty goes on to the rows below.
    bool readOn = false;    ///< Check: after acting, go on testing the rows below.
    QList<Faces> faces;     ///< Roll: one entry, or one for each column of a grid.
    bool rollAgain = false; ///< Roll: after acting, roll the step's dice again in place of any exit.
    Expression weight;      ///< Choose: its assumed odds against the other rows. Empty is 1.
    bool fallback = false;  ///< Draw: the deck is empty. Pick: nothing passed the filter.

    Expression value; ///< For what its step gives, before its text is read. Empty changes nothing.
    QStringList outcomes;
    QList<Effect> effects;
    Exit exit;
    Shared<Paper> paper{};
    bool confirm = false; ///< Choose: in Play its key only proposes it, and Enter takes it.

    bool operator==(const Row&) const = default;
};

} // namespace clockmaker
