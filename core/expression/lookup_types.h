#pragma once

#include "core/expression/type.h"
#include "core/model/design.h"

/// The types that a look-up's headings and cells imply. Where they disagree, the type is that of most of
/// them, so that the odd one out is what is reported.
namespace clockmaker {

/// A number, for ranges; yes/no; a list; or a sheet or deck. Unknown if no heading is any of these.
/// `given` is the type of the value that is looked up, and wins a tie.
Type axisType(const Design& design, const QList<Literal>& headings, Type given = {});

/// The declared type, or else that of the cells: text, if most of them are no other sort of value.
Type cellType(const Design& design, const LookupTable& lookup);

/// Empty where the chart has no such cell.
Literal cellAt(const LookupTable& lookup, qsizetype row, qsizetype column);

} // namespace clockmaker
