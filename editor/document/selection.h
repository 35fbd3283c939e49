#pragma once

#include "core/model/place.h"

#include <QList>

namespace clockmaker {

/// What the designer is working on. Every id in it exists in the design.
struct Selection {
    FlowId flow;         ///< The displayed flow. Zero only when the design has none.
    QList<StepId> steps; ///< Steps of that flow.
    RowId row;           ///< A row of the only selected step.
    QList<ItemId> annotations;
    ItemId item; ///< A setting, sheet, deck… whose editor takes the place of the flow.

    /// The selected step, when there is exactly one.
    StepId step() const { return steps.size() == 1 ? steps.first() : StepId{}; }
    bool operator==(const Selection&) const = default;
};

} // namespace clockmaker
