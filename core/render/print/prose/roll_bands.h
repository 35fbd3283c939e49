#pragma once

#include "core/wording/step_description.h"

namespace clockmaker::print {

/// One line of a combat results table.
struct RollBand {
    QString rolls;
    QList<QList<RowId>> results; ///< Under each column, the rows that those rolls give. Usually one.
    FaceRange faces{};           ///< Open at both ends for "Otherwise".
};

/// A Roll's grid with the rolls down the side, in rising order. Empty if the step has no grid, or if some
/// faces are not plain numbers.
QList<RollBand> rollBandsOf(const StepDescription& step);

} // namespace clockmaker::print
