#pragma once

#include "core/model/design.h"

namespace clockmaker {

/// A small design to begin from.
struct Starter {
    QString file; ///< A resource, in the text form.
    QString title;
    QString summary;
    StepKind kind; ///< The kind of most of its steps.
};

QList<Starter> starters();

/// A design with one flow, and nothing in that.
Design emptyDesign();

} // namespace clockmaker
