#include "core/compile/query.h"

#include "core/compile/lowering/expression_compiler.h"

namespace clockmaker {

Result<CompiledQuery, Problem> compileQuery(const CompiledDesign& compiled, const Expression& expression,
                                            const QList<QueryParameter>& parameters, Type expected,
                                            Audience audience)
{
    CompiledDesign scratch{
        .design = compiled.design,
        .program = {.tables = compiled.program.tables, .deferred = compiled.program.deferred},
        .symbols = compiled.symbols};
    const bool conceals = audience == Audience::Player;
    lowering::Compilation compilation(scratch, conceals ? Detail::Narration : Detail::Outcomes);
    lowering::Emitter emitter(compilation);
    lowering::ExpressionCompiler expressions(compilation, emitter);
    CompiledQuery result;
    expressions.mode = {.mayAsk = false, .isRule = false, .conceals = conceals};
    expressions.ownTexts = &result.texts;

    expressions.bindQueryParameters(parameters, 0);
    result.type = expressions.value(expression.text, expected);
    if (!scratch.problems.isEmpty())
        return scratch.problems.first();
    emitter.add(engine::Op::Yield);
    emitter.link();
    result.query.code = std::move(scratch.program.code);
    return result;
}

} // namespace clockmaker
