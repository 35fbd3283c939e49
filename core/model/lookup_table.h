#pragma once

#include "core/model/variable.h"

namespace clockmaker {

/// A chart that is read like a formula: `target(likelihood, chaos)`. The headings of an axis are all number
/// ranges, written as a row's faces are, or all names of one list, records of one sheet, or yes and no.
struct LookupTable : Item {
    QString rowTitle; ///< What the rows go by: "Likelihood".
    QString columnTitle;
    QList<Literal> rows;
    QList<Literal> columns;        ///< Empty for one axis.
    std::optional<ValueType> type; ///< Of the cells. Empty is the type that they all have.
    QList<QList<Literal>> cells;   ///< By row. One that is empty or missing is a gap.

    bool operator==(const LookupTable&) const = default;
};

} // namespace clockmaker
