#pragma once

#include "core/engine/program.h"
#include "core/expression/type.h"
#include "core/model/design.h"

namespace clockmaker::lowering {

inline constexpr qsizetype maxLookupCells = 10'000;

/// The value of a look-up's heading or cell that is not a text. Nothing if it is not of that type.
std::optional<engine::Value> lookupValue(const Design& design, Type type, const Literal& literal);

/// "even and 4-6", for messages.
QString headingsOfCell(const LookupTable& lookup, qsizetype row, qsizetype column);

/// Which heading each value falls under: a band's `row` is the index of a heading. `none` falls under none.
/// A heading that cannot be read covers nothing.
engine::RollTable bandsOfAxis(const Design& design, Type type, const QList<Literal>& headings);

} // namespace clockmaker::lowering
