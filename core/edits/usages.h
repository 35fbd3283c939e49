#pragma once

#include "core/compile/compiled_design.h"

namespace clockmaker {

/// Something that rules can name. Its fields mean what those of Usage do.
struct Referent {
    FlowId flow;    ///< A flow; or, with `member`, the flow of an implied local.
    StepId step;    ///< A step, as jumps and texts name it.
    ItemId item;    ///< Any other part, at any depth; or the list or deck of `member`.
    QString member; ///< A name of a list, a pile of a deck, or an implied local.

    bool isNamedBy(const Usage& usage) const;
    bool operator==(const Referent&) const = default;
};

/// Where it is used, each place once, in the order of the design.
QList<Place> usagesOf(const CompiledDesign& compiled, const Referent& what);

/// "Battle, step 3; Battle, step 15, row c; and 4 more places"
QString describePlaces(const Design& design, const QList<Place>& places);

} // namespace clockmaker
