#include "core/compile/query.h"

#include "core/compile/lowering/declarations.h"
#include "core/compile/lowering/expression_compiler.h"

namespace clockmaker {

Result<CompiledQuery, Problem> compileQuery(const CompiledDesign& compiled, const Expression& expression,
                                            const QList<QueryParameter>& parameters, Type expected,
                                            Audience audience)
{
    CompiledDesign scratch{.design = compiled.design,
                           .program = {.tables = compiled.program.tables},
                           .symbols = compiled.symbols};
    const bool conceals = audience == Audience::Player;
    lowering::Compilation compilation(scratch, conceals ? Detail::Narration : Detail::Outcomes);
    lowering::Emitter emitter(compilation);
    lowering::ExpressionCompiler expressions(compilation, emitter);
    CompiledQuery result;
    expressions.manner = {.mayAsk = false, .isRule = false, .conceals = conceals};
    expressions.ownTexts = &result.texts;

    // Bound last to first, so that the first parameter's columns hide the others', and no column hides a
    // name.
    const auto count = static_cast<int>(parameters.size());
    for (int slot = count - 1; slot >= 0; --slot)
        expressions.bind({{}, parameters[slot].type, slot, true});
    for (int slot = count - 1; slot >= 0; --slot)
        expressions.bind({parameters[slot].name, parameters[slot].type, slot});
    emitter.setDepth(count);
    result.type = expressions.value(expression.text, expected);
    if (!scratch.problems.isEmpty())
        return scratch.problems.first();
    emitter.add(engine::Op::Yield);
    emitter.link();
    result.query.code = std::move(scratch.program.code);
    return result;
}

engine::Query hiddenQuery(const CompiledDesign& compiled, const ValueSymbol& value, int table)
{
    QList<QueryParameter> parameters;
    if (table >= 0)
        parameters.append({lowering::defaultRecordName.toString(), lowering::recordType(table)});
    if (!value.hiddenWhen.isEmpty()) {
        if (Result<CompiledQuery, Problem> hidden =
                compileQuery(compiled, {value.hiddenWhen}, parameters, lowering::yesNoType);
            hidden && hidden->type.kind != Type::Kind::Unknown)
            return std::move(hidden->query);
    }
    // A condition that is wrong must not give the value away.
    return {{{.op = engine::Op::Push, .b = engine::Value{!value.hiddenWhen.isEmpty()}},
             {.op = engine::Op::Yield}}};
}

} // namespace clockmaker
