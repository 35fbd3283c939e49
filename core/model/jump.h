#pragma once

#include "core/model/ids.h"
#include "core/model/paper_fwd.h"
#include "core/model/written.h"

namespace clockmaker {

/// A step of the same flow, or one of its rows. With no step it is broken.
struct Target {
    StepId step;
    RowId row;
    QString lost; ///< When broken: the label that it named, for messages and the text form.

    bool operator==(const Target&) const = default;
};

struct Jump {
    Target to;
    Expression when;    ///< Empty means always.
    bool arrow = false; ///< Drawn as an arrow even where the layout would show a "go to" chip.
    Shared<Paper> paper{};

    bool operator==(const Jump&) const = default;
};

} // namespace clockmaker
