#pragma once

#include "core/compile/lowering/expression_compiler.h"
#include "core/steps/roll.h"

namespace clockmaker::lowering {

/// The faces of one row, in one column of a Roll step.
struct PatternedRow {
    RowId id;
    Label obey{};
    const QString* source = nullptr; ///< The design's own string. It may be null if there are no values.
    FacePattern faces;
};

/// With the total on top, jumps to the first row that covers it if that row's faces hold values. Otherwise it
/// goes on with the total in place, to be looked up among the other rows.
void jumpByValuedFaces(Compilation& compilation, Emitter& emitter, ExpressionCompiler& expressions,
                       const QList<PatternedRow>& rows, RollRule::OffTable offTable);

} // namespace clockmaker::lowering
