#pragma once

#include "core/render/print/prose/printed_design.h"

namespace clockmaker::print {

/// How a deck is set up, and how the steps that draw from it handle it. It names them if they differ. Empty
/// if there are none.
QList<TextRuns> deckRules(const Deck& deck, const QList<const PrintedStep*>& draws);

/// Where a card goes in the pile that it is moved to. Empty if the printed flows move none.
QList<TextRuns> cardMoveRules(const PrintedDesign& printedDesign);

} // namespace clockmaker::print
