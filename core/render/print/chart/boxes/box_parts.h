#pragma once

#include "core/render/print/chart/boxes/box_setting.h"

/// What the shapes of box share.
namespace clockmaker::print {

inline constexpr qreal sidePadding = 8;

struct TableWidths {
    qreal least = 0;   ///< In which no word is broken.
    qreal natural = 0; ///< In which no line is.
};

TableWidths tableWidthsOf(const BoxStyle& style, const ChartBox& box);
SetBox setTableBox(const BoxStyle& style, const ChartBox& box, QSizeF least);

/// The chips of some exits in a row, each after its label.
ExitChip chipsOf(const BoxStyle& style, const QList<ChartExit>& exits, const QColor& labelColour = {});
qreal widestChipOf(const BoxStyle& style, const QList<ChartExit>& exits);
/// Adds chips at the right of the last line of the words, or else below it.
void addChips(const BoxStyle& style, SetWords& words, const ExitChip& chips, qreal width);
/// The box's picture, centred in the width. Empty if it has none.
SetWords setPicture(const ChartBox& box, qreal width, qreal tallest);

} // namespace clockmaker::print
