#include "core/compile/lowering/kept_dice.h"
#include "core/compile/lowering/passes.h"

#include <algorithm>

namespace clockmaker::lowering {
namespace {

/// The loops whose record has the name and the sheet of one that is found or added within the body.
QSet<StepId> loopsWithNamesakes(const Flow& flow, const Loops& loops)
{
    QSet<StepId> found;
    for (const Step& step : flow.steps) {
        const QList<const Step*> around = loops.around(step.id);
        if (around.isEmpty() || around.size() > Loops::maxDepth)
            continue;
        QList<Effect> effects = step.effects;
        for (const Row& row : step.rows)
            effects += row.effects;
        QList<std::optional<BoundName>> names{footprintOf(step.rule).binds};
        for (const Effect& effect : std::as_const(effects))
            names << footprintOf(effect).binds;
        for (const Step* each : around) {
            const std::optional<BoundName> own = footprintOf(each->rule).binds;
            if (own && std::ranges::any_of(names, [&own](const std::optional<BoundName>& other) {
                    return other && other->name == own->name && other->table && *other->table == *own->table;
                }))
                found << each->id;
        }
    }
    return found;
}

void reserveLocals(Compilation& compilation, const Flow& flow, FlowSymbol& symbol)
{
    const Loops& loops = compilation.namesInFlows.last().flowNames()->loops();
    const QSet<StepId> needy = loopsWithNamesakes(flow, loops);
    for (const Step* each : loops.all()) {
        const std::optional<BoundName> bound = footprintOf(each->rule).binds;
        const int table = bound ? indexOfName(compilation.symbols().tables, bound->table->text) : -1;
        if (!bound || table < 0 || !needy.contains(each->id))
            continue;
        const auto slot =
            static_cast<int>(engine::Frame::FirstParameter + symbol.parameters.size() + symbol.locals.size());
        symbol.locals << ValueSymbol{
            {{}, reservedLocalName(*each), humanised(bound->name)}, recordType(table), slot, engine::none};
    }
}

void declareTriggers(Compilation& compilation)
{
    std::vector<engine::Value>& globals = compilation.program().initial.globals;
    QSet<QString> names;
    for (const Trigger& trigger : compilation.design().triggers) {
        compilation.place = {.item = trigger.id};
        checkName(compilation, trigger.name, names, false);
        compilation.symbols().triggers << ValueSymbol{{trigger.id, trigger.name, displayName(trigger)},
                                                      numberType,
                                                      static_cast<int>(globals.size()),
                                                      engine::none};
        globals.push_back(engine::none);
    }
}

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
    reserveLocals(compilation, flow, symbol);
    symbol.locals << keptDiceLocals(compilation.design(), flow,
                                    first +
                                        static_cast<int>(symbol.parameters.size() + symbol.locals.size()));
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

QString reservedLocalName(const Step& each)
{
    return QString("#%1").arg(each.id.value);
}

void declareFlows(Compilation& compilation)
{
    declareTriggers(compilation);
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
