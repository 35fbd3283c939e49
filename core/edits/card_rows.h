#pragma once

#include "core/model/design.h"

/// The rows of a Draw step that tells its cards apart by name.
namespace clockmaker {

/// The condition that the card drawn has this name.
Expression cardTest(const DrawRule& draw, const QString& card);

/// The cards of the step's deck that no row names. Empty if the step is no Draw, or has a row that tests
/// anything else.
QStringList cardsWithoutRow(const Design& design, const Step& step);

/// Adds a row for each such card, above any catch-all row. An unused row is filled first.
void addRowForEachCard(Design& design, FlowId flow, StepId step);

} // namespace clockmaker
