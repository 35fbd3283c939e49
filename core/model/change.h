#pragma once

#include "core/model/design.h"

namespace clockmaker {

/// The records that differ between two designs, as they were before and after. It is all that undo keeps,
/// and tells the views and the autosave what to refresh.
struct Change {
    template <class T>
    struct Swap {
        T before;
        T after;
    };

    /// A step that was added (no before), removed (no after) or edited.
    struct StepSwap : Swap<std::optional<Step>> {
        FlowId flow;
        StepId id() const { return after ? after->id : before.value().id; }
    };

    /// The steps of a flow, when any was added, removed or reordered.
    struct OrderSwap : Swap<QList<StepId>> {
        FlowId flow;
    };

    /// The design without its steps, when anything else differs.
    std::optional<Swap<Design>> frame;
    QList<StepSwap> steps;
    QList<OrderSwap> orders;

    bool isEmpty() const { return !frame && steps.isEmpty() && orders.isEmpty(); }
    /// Returns true when steps were moved on the canvas and nothing else happened.
    bool onlyMovesSteps() const;
    Change reversed() const;
};

Change difference(const Design& before, const Design& after);

/// `design` must be as it was before the change.
Design applied(Design design, const Change& change);

Design withoutSteps(Design design);

} // namespace clockmaker
