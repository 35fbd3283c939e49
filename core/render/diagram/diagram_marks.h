#pragma once

#include "core/edits/links.h"

#include <QHash>
#include <QSet>

namespace clockmaker {

/// How often each step and row is reached, from 0 to 1. Once any step is listed, those left out were never
/// reached.
struct ReachShading {
    QHash<StepId, double> steps;
    QHash<RowId, double> rows;

    bool isEmpty() const { return steps.isEmpty(); }
};

/// What is painted over a diagram without changing its shape.
struct DiagramMarks {
    struct Badge {
        QString text;
        bool isError = true;
    };

    QSet<StepId> steps; ///< Selected.
    RowId row;
    QList<ItemId> annotations;
    std::optional<JumpSlot> jump;
    QHash<StepId, Badge> badges;
    QSet<RowId> troubledRows;
    ReachShading reach;
};

} // namespace clockmaker
