#include "core/odds/experiment.h"

#include "core/analysis/call_graph.h"
#include "core/base/tr.h"
#include "core/compile/compiler.h"
#include "core/compile/validity.h"
#include "core/engine/machine.h"
#include "core/model/lookup.h"

namespace clockmaker::odds {
namespace {

Failure assign(Experiment& experiment, const Assignment& assignment)
{
    const Symbols& symbols = experiment.compiled->symbols;
    const QString& name = assignment.name.text;
    const int parameter =
        experiment.flow < 0 ? -1 : indexOfName(symbols.flows[experiment.flow].parameters, name);
    const int global = indexOfName(symbols.globals, name);
    if (parameter < 0 && global < 0)
        return Error{Tr::tr("There is no parameter, setting or variable “%1”.").arg(name)};
    const ValueSymbol& symbol =
        parameter >= 0 ? symbols.flows[experiment.flow].parameters[parameter] : symbols.globals[global];
    const Result<engine::Value> value = parseValueOf(experiment.words(), symbol, assignment.value);
    if (!value)
        return Error{Tr::tr("%1: %2").arg(symbol.title, value.error().message)};
    if (symbol.type.kind == Type::Kind::Text && *value == experiment.texts.size())
        experiment.texts << assignment.value.text;
    (parameter >= 0 ? experiment.parameters[parameter] : experiment.start.globals[global]) = *value;
    if (parameter < 0)
        experiment.assigned.push_back(global);
    return {};
}

Failure chooseSubject(Experiment& experiment, const FlowSymbol& flow)
{
    const Literal& named = experiment.scenario.subject;
    if (flow.subjectTable < 0)
        return named.isEmpty() ? Failure() : Error{Tr::tr("%1 does not run for a record.").arg(flow.title)};
    const Type type{Type::Kind::Record, flow.subjectTable};
    const Result<engine::Value> subject =
        named.isEmpty() ? possibleValues(experiment.words(), type).value(0, engine::none)
                        : parseValue(experiment.words(), type, named);
    if (!subject)
        return subject.error();
    if (*subject == engine::none)
        return Error{Tr::tr("%1 runs for one of %2, and has none to run for.")
                         .arg(flow.title, experiment.compiled->symbols.tables[flow.subjectTable].title)};
    experiment.subject = *subject;
    return {};
}

Failure chooseFlow(Experiment& experiment)
{
    const CompiledDesign& compiled = *experiment.compiled;
    experiment.flow = indexOfId(compiled.symbols.flows, experiment.scenario.flow);
    if (experiment.flow < 0)
        return Error{Tr::tr("The flow does not exist.")};
    const FlowSymbol& flow = compiled.symbols.flows[experiment.flow];
    for (const ValueSymbol& parameter : flow.parameters)
        experiment.parameters.push_back(parameter.initial);
    experiment.flowsInvolved = flowsCalledFrom(callGraphOf(compiled), flow.id);
    return chooseSubject(experiment, flow);
}

void chooseGame(Experiment& experiment)
{
    const CompiledDesign& compiled = *experiment.compiled;
    for (const FlowSymbol& flow : compiled.symbols.flows)
        experiment.flowsInvolved << flow.id;
    for (const Clock& clock : compiled.design.clocks) {
        std::optional<engine::Query>& condition = experiment.clockConditions.emplace_back();
        if (clock.runsWhile.isEmpty())
            continue;
        if (const auto query = compileQuery(compiled, clock.runsWhile, {}, {Type::Kind::YesNo}))
            condition = query->query;
    }
}

Failure addMeasuredValues(Experiment& experiment, int index)
{
    const Measure& measure = experiment.scenario.measures[index];
    if (measure.value.text == stepCount) {
        experiment.measuredValues.push_back({.measure = index, .query = {.type = {Type::Kind::Number}}});
        return {};
    }
    const int table = indexOfName(experiment.compiled->symbols.tables, measure.sheet.text);
    if (table < 0 && !measure.sheet.isEmpty())
        return Error{Tr::tr("There is no sheet called “%1”.").arg(measure.sheet.text)};
    QList<QueryParameter> parameters;
    QList<engine::Value> records{engine::none};
    if (!measure.sheet.isEmpty()) {
        parameters.append({"it", {Type::Kind::Record, table}});
        records = possibleValues(experiment.words(), parameters.first().type);
    }
    const Result<CompiledQuery, Problem> query =
        compileQuery(*experiment.compiled, measure.value, parameters);
    if (!query)
        return Error{Tr::tr("“%1” cannot be measured: %2").arg(measure.value.text, query.error().message)};
    if (std::ssize(experiment.measuredValues) + records.size() > maxMeasuredValues)
        return Error{Tr::tr("At most %L1 values can be measured at once, counting each record.")
                         .arg(maxMeasuredValues)};
    for (const engine::Value record : std::as_const(records))
        experiment.measuredValues.push_back({index, measure.sheet.isEmpty() ? -1 : table, record, *query});
    return {};
}

void addMarks(Experiment& experiment)
{
    const QList<SiteInfo>& sites = experiment.compiled->sites;
    experiment.markOfSite.assign(sites.size(), -1);
    QHash<int, int> markOfOutcome;
    for (qsizetype index = 0; index < sites.size(); ++index) {
        const SiteInfo& site = sites[index];
        if (site.kind != SiteInfo::Kind::Outcome || !experiment.flowsInvolved.contains(site.place.flow))
            continue;
        if (!markOfOutcome.contains(site.index)) {
            markOfOutcome.insert(site.index, experiment.markCount());
            experiment.outcomes << site.source;
        }
        experiment.markOfSite[index] = markOfOutcome.value(site.index);
    }
    QHash<std::uint32_t, int> markOfId;
    for (qsizetype index = 0; experiment.scenario.reach && index < sites.size(); ++index) {
        const SiteInfo& site = sites[index];
        const bool isPath = site.kind == SiteInfo::Kind::Step || site.kind == SiteInfo::Kind::Row;
        if (!isPath || !experiment.flowsInvolved.contains(site.place.flow))
            continue;
        const std::uint32_t id = site.place.row ? site.place.row.value : site.place.step.value;
        if (!markOfId.contains(id)) {
            markOfId.insert(id, experiment.markCount());
            experiment.places << site.place;
        }
        experiment.markOfSite[index] = markOfId.value(id);
    }
}

Result<Experiment> completed(Experiment experiment)
{
    const Scenario& scenario = experiment.scenario;
    const int turns = scenario.turns.value_or(usualTurnLimit);
    if (turns < 1 || turns > maxTurns)
        return Error{Tr::tr("The number of turns must be from 1 to %L1.").arg(maxTurns)};
    if (!scenario.flow)
        chooseGame(experiment);
    else if (const Failure failure = chooseFlow(experiment))
        return *failure;
    for (const Assignment& assignment : scenario.set) {
        if (const Failure failure = assign(experiment, assignment))
            return *failure;
    }
    for (int index = 0; index < scenario.measures.size(); ++index) {
        if (const Failure failure = addMeasuredValues(experiment, index))
            return *failure;
    }
    if (scenario.byTurn && std::ssize(experiment.measuredValues) * turns > maxTurnReadings)
        return Error{
            Tr::tr("Turn by turn, the values times the turns can be at most %L1.").arg(maxTurnReadings)};
    addMarks(experiment);
    if (!experiment.isForecast()) {
        if (const auto cards = findUncountableCards(*experiment.compiled, experiment.start); !cards.isEmpty())
            return Error{cards.first().message};
        engine::Machine machine(experiment.compiled->program);
        machine.setState(experiment.start);
        machine.buildDecks();
        experiment.start = machine.state();
    }
    return experiment;
}

} // namespace

bool Experiment::involves(const engine::Instruction& instruction) const
{
    return flow < 0 || flowsInvolved.contains(compiled->site(instruction.site).place.flow);
}

void Experiment::report(int mark, const Figure& chance, Odds& odds) const
{
    if (mark < outcomes.size()) {
        odds.outcomes.append({outcomes[mark], chance});
    } else if (chance.value > 0) {
        const Place& place = places[mark - outcomes.size()];
        (place.row ? odds.rows[place.row] : odds.steps[place.step]) = chance.value;
    }
}

Result<Experiment> prepare(const Design& design, const Scenario& scenario)
{
    const bool countsSteps = std::ranges::any_of(
        scenario.measures, [](const Measure& measure) { return measure.value.text == stepCount; });
    const auto compiled = compile(design, scenario.reach || countsSteps ? Detail::Path : Detail::Outcomes);
    return completed({.scenario = scenario,
                      .compiled = compiled,
                      .start = compiled->program.initial,
                      .texts = compiled->symbols.texts,
                      .runsPhases = !scenario.flow});
}

Result<Experiment> prepare(const std::shared_ptr<const Belief>& belief, Scenario scenario)
{
    scenario.flow = {};
    return completed({.scenario = std::move(scenario),
                      .compiled = belief->compiled,
                      .start = belief->worlds.front().state,
                      .belief = belief,
                      .texts = belief->texts,
                      .runsPhases = belief->runsPhases});
}

Result<Experiment> prepareAgain(const Experiment& other, const Scenario& scenario)
{
    return other.belief ? prepare(other.belief, scenario) : prepare(other.compiled->design, scenario);
}

} // namespace clockmaker::odds
