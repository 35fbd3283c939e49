#pragma once

#include "core/model/design.h"

/// Values as people and spreadsheets write them in cells.
namespace clockmaker::importing {

/// "+3", "1,200" and "4.0" are whole numbers.
std::optional<QString> wholeNumberIn(const QString& cell);
/// "TRUE", "x" and "✓" are yes.
std::optional<QString> yesOrNoIn(const QString& cell);

/// Rewrites the cells as values of the type that suits them all.
ValueType::Kind settleType(QStringList& cells);

/// The cell as a value of `type`. One that does not fit is kept as it was written.
Literal literalIn(const Design& design, const ValueType& type, const QString& cell);

} // namespace clockmaker::importing
