#pragma once

#include "core/base/result.h"
#include "core/compile/audience.h"
#include "core/compile/compiled_design.h"

namespace clockmaker {

/// A name that a query is given a value for. A record's columns can also be read by their bare names.
struct QueryParameter {
    QString name;
    Type type;
};

struct CompiledQuery {
    engine::Query query; ///< For engine::Machine::evaluate(), with one argument for each parameter.
    Type type;
    QStringList texts; ///< Quoted in it and unknown to the design: the text value -1-i is texts[i].
};

/// Compiles an expression that only looks at the state: dice and questions are errors in it.
/// An `expected` type of Unknown accepts any.
Result<CompiledQuery, Problem> compileQuery(const CompiledDesign& compiled, const Expression& expression,
                                            const QList<QueryParameter>& parameters = {}, Type expected = {},
                                            Audience audience = Audience::Rules);

} // namespace clockmaker
