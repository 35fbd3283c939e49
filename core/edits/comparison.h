#pragma once

#include "core/model/design.h"
#include "core/model/place.h"

namespace clockmaker {

/// A step, a part or the design's own page that differs between two versions.
struct Difference {
    enum class Kind { Added, Removed, Changed };

    Kind kind = Kind::Changed;
    Place place;
    QString where;      ///< The place in words.
    QStringList before; ///< For a change: what is written only in the earlier version…
    QStringList after;  ///< …and only in the later.
};

/// Parts are matched by id, so both must be versions of one design. Moving a step on the chart is no
/// difference, and renumbering is one for each flow, listed first.
QList<Difference> compareDesigns(const Design& earlier, const Design& later);

} // namespace clockmaker
