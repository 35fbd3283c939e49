#pragma once

#include "core/model/variable.h"

namespace clockmaker {

struct RecordSearch;
struct RunFlow;

/// A local that is given a value with `as`, and so need not be listed among the flow's locals.
struct BoundName {
    QString name; ///< As rules read it: what is written, or else `it` or `card`. Never empty.
    const Name* written = nullptr; ///< The field that holds the name. Empty where the default is used.
    const Name* table = nullptr;   ///< The sheet or deck of its record, maybe empty. Null for a number.
    bool lendsColumns = false;     ///< The step's rows and exits read the record's columns by bare names.
};

/// What a step's rule or an effect does to the rest of the design. The pointers lead into that rule or
/// effect.
struct Footprint {
    std::optional<BoundName> binds;
    const RecordSearch* searches = nullptr;
    const RunFlow* runs = nullptr;
    const Expression* changes = nullptr; ///< The variable, local or cell that is given a new value.
    bool alwaysAsksPlayer = false;       ///< Which row to take, so a loop through it is his to leave.
    bool movesCards = false;
    bool endsGame = false;
};

} // namespace clockmaker
