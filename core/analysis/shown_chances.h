#pragma once

#include "core/analysis/row_chances.h"
#include "core/expression/name_scope.h"

/// A step's odds as they are shown beside its rows. Where they hang on the game, they are given for the
/// values that it starts with and without the modifiers that have conditions, and a proviso says so.
namespace clockmaker {

struct ShownChances {
    /// Empty if they are not known. A row that rolls again has none, and the others allow for it.
    QList<std::optional<double>> rows;
    QString proviso; ///< "Odds before modifiers", "Odds if Rep is 4". Empty if they always hold.
    std::optional<RollCoverage> coverage; ///< For a Roll step.
};

/// For a Roll step, or for a Choose's assumed odds. `scope` is that of the step.
ShownChances shownChances(const NameScope& scope, const Step& step, qsizetype column = 0);

} // namespace clockmaker
