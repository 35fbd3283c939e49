#pragma once

#include "core/game/dashboard/page_values.h"

namespace clockmaker::campaign {

enum class Stand { InField, Fled, Rallying, Destroyed };

struct Unit {
    Value record = none;
    QString name;
    QList<Stand> stands;
};

/// One commander's hit sheet.
struct Division {
    /// The units of one kind.
    struct Line {
        QString kind;
        QList<Unit> units;
    };

    Value commander = none;
    QString name;
    QString caption;
    Value threshold = 0;
    Value hits = 0;
    Value testsDue = 0;
    Value carry = 0;
    bool out = false;
    QList<Line> lines; ///< In the order of Role::UnitOrder.
    int stands = 0;
    int inField = 0;
};

struct Army {
    Value side = none;
    QString name;
    QString caption;
    Value testsDue = 0;
    QList<Division> divisions;
};

/// The sides that have a commander.
QList<Army> armiesOf(const PageValues& pageValues);

} // namespace clockmaker::campaign
