#include "core/compile/lowering/passes.h"

namespace clockmaker::lowering {
namespace {

FlowSymbol declareFlow(Compilation& compilation, const Flow& flow)
{
    FlowSymbol symbol{.id = flow.id, .name = flow.name, .title = displayName(flow)};
    QSet<QString> taken;
    if (!flow.subject.sheet.isEmpty()) {
        symbol.subjectTable = compilation.findSheet(flow.subject.sheet);
        symbol.subjectName = recordName(flow.subject.as);
        checkName(compilation, symbol.subjectName, taken, true);
    }
    constexpr int first = engine::Frame::FirstParameter;
    symbol.parameters = declareValues(compilation, flow.parameters, first);
    symbol.locals = declareValues(compilation, flow.locals, first + static_cast<int>(flow.parameters.size()));
    for (const ValueSymbol& value : symbol.parameters + symbol.locals)
        checkName(compilation, value.name, taken, true);

    compilation.namesInFlows << compilation.names.inFlow(&flow);
    for (const auto& local : compilation.namesInFlows.last().flowNames()->implied()) {
        symbol.locals << ValueSymbol{{{}, local->name, humanised(local->name)},
                                     local->type,
                                     first + local->index,
                                     local->type == numberType ? 0 : engine::none};
    }
    QSet<QString> labels;
    for (const Step& step : flow.steps) {
        compilation.place.step = step.id;
        checkName(compilation, step.label, labels, false);
        for (const Row& row : step.rows)
            compilation.symbols().outcomes += row.outcomes;
    }
    return symbol;
}

} // namespace

engine::Routine routineWithoutLocals()
{
    return {.initialValues = {engine::none, engine::none, 0, engine::none, 0}};
}

void declareFlows(Compilation& compilation)
{
    QSet<QString> names;
    for (const Flow& flow : compilation.design().flows) {
        compilation.place = {.flow = flow.id};
        checkName(compilation, flow.name, names, false);
        const FlowSymbol symbol = declareFlow(compilation, flow);
        compilation.symbols().flows << symbol;

        engine::Routine routine = routineWithoutLocals();
        routine.parameters = static_cast<std::int32_t>(symbol.parameters.size());
        routine.subjectTable = symbol.subjectTable;
        for (const ValueSymbol& value : symbol.parameters + symbol.locals)
            routine.initialValues.push_back(value.initial);
        compilation.program().routines.push_back(std::move(routine));
    }
    compilation.symbols().outcomes.removeDuplicates();
}

} // namespace clockmaker::lowering
