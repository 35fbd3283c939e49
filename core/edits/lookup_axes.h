#pragma once

#include "core/model/design.h"

/// Edits of a look-up's headings, which take their cells with them.
namespace clockmaker {

enum class LookupAxis { Rows, Columns };

const QList<Literal>& headingsOf(const LookupTable& lookup, LookupAxis axis);

/// What an axis with these headings goes by; a number stands for ranges. Empty if they are nothing known.
std::optional<ValueType> axisKind(const Design& design, const QList<Literal>& headings);

/// What the cells hold, whether or not the look-up declares it.
ValueType cellKind(const Design& design, const LookupTable& lookup);

/// Why a heading does not belong on an axis of this kind, or nothing.
QString faultInHeading(const Design& design, const std::optional<ValueType>& kind, const Literal& heading);

/// Replaces the headings. The cells of one that stays go with it, and other cells keep their position if it
/// is free. With no columns, the first column's cells stay.
void setHeadings(LookupTable& lookup, LookupAxis axis, const QStringList& headings);

/// The headings that an axis of this kind starts with: every name, or some ranges to type over.
QStringList usualHeadings(const Design& design, const ValueType& kind);

/// The names that the axis could be asked for, and has no heading for.
QStringList missingHeadings(const Design& design, const QList<Literal>& headings);

void insertHeading(LookupTable& lookup, LookupAxis axis, qsizetype index, const Literal& heading = {});
void removeHeading(LookupTable& lookup, LookupAxis axis, qsizetype index);

/// Whether most of the headings are names that no list, sheet or deck has.
bool needsList(const Design& design, const QList<Literal>& headings);
/// Appends to the design a list of the axis's headings, named for the axis.
void listHeadings(Design& design, const LookupTable& lookup, LookupAxis axis);

} // namespace clockmaker
