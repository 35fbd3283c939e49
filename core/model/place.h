#pragma once

#include "core/model/ids.h"

#include <QString>

namespace clockmaker {

struct Design;

/// A range in a string, in UTF-16 units.
struct Span {
    int start = 0;
    int length = 0;

    bool operator==(const Span&) const = default;
};

/// Somewhere in a design: what is selected, where a problem lies, where a name is used.
/// Ids that do not apply are zero.
struct Place {
    FlowId flow;
    StepId step;
    RowId row;
    ItemId item; ///< A part of the design that is not a flow, or a flow's parameter, local or annotation.

    bool operator==(const Place&) const = default;
};

/// "Battle, step 15, row c" or "Sheet Roster", for messages.
QString describePlace(const Design& design, const Place& place);

} // namespace clockmaker
