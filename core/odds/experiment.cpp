#include "core/odds/experiment.h"

#include "core/analysis/call_graph.h"
#include "core/base/tr.h"
#include "core/compile/compiler.h"
#include "core/compile/validity.h"
#include "core/engine/machine.h"
#include "core/model/lookup.h"
#include "core/odds/milestones.h"
#include "core/odds/starting_values.h"

namespace clockmaker::odds {
namespace {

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
    return chooseSubject(experiment, flow);
}

void chooseGame(Experiment& experiment)
{
    const CompiledDesign& compiled = *experiment.compiled;
    for (const Clock& clock : compiled.design.clocks) {
        std::optional<engine::Query>& condition = experiment.clockConditions.emplace_back();
        if (clock.runsWhile.isEmpty())
            continue;
        if (const auto query = compileQuery(compiled, clock.runsWhile, {}, {Type::Kind::YesNo}))
            condition = query->query;
    }
}

Failure addTally(Experiment& experiment, int index)
{
    const CompiledDesign& compiled = *experiment.compiled;
    const Milestone& counted = experiment.scenario.measures[index].counted;
    const int tally = experiment.tallyCount++;
    if (counted.isEmpty()) {
        for (qsizetype site = 0; site < compiled.sites.size(); ++site) {
            if (compiled.sites[site].kind == SiteInfo::Kind::Step)
                experiment.talliesOfSite[site].push_back(tally);
        }
    } else {
        const Result<std::vector<engine::Site>> sites = sitesOf(compiled, counted);
        if (!sites)
            return sites.error();
        for (const engine::Site site : *sites)
            experiment.talliesOfSite[static_cast<std::size_t>(site)].push_back(tally);
    }
    experiment.measuredValues.push_back(
        {.measure = index, .query = {.type = {Type::Kind::Number}}, .tally = tally});
    return {};
}

Failure addMeasuredValues(Experiment& experiment, int index)
{
    const Measure& measure = experiment.scenario.measures[index];
    if (measure.value.text == stepCount || !measure.counted.isEmpty())
        return addTally(experiment, index);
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
    experiment.flowsInvolved = flowsInvolvedIn(*experiment.compiled, scenario.flow);
    if (const Failure failure = applyStartingValues(experiment))
        return *failure;
    experiment.talliesOfSite.resize(experiment.compiled->sites.size());
    for (int index = 0; index < scenario.measures.size(); ++index) {
        if (const Failure failure = addMeasuredValues(experiment, index))
            return *failure;
    }
    if (scenario.byTurn && std::ssize(experiment.measuredValues) * turns > maxTurnReadings)
        return Error{
            Tr::tr("Turn by turn, the values times the turns can be at most %L1.").arg(maxTurnReadings)};
    addMarks(experiment);
    if (!scenario.split.isEmpty()) {
        Result<RecordSplit> split =
            RecordSplit::of(*experiment.compiled, experiment.start, experiment.flowsInvolved, scenario.split,
                            scenario.splitBy);
        if (!split)
            return split.error();
        experiment.split = *std::move(split);
    }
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

bool needsPath(const Scenario& scenario)
{
    return scenario.reach || !scenario.split.step.isEmpty() ||
           std::ranges::any_of(scenario.measures, [](const Measure& measure) {
               return measure.value.text == stepCount || !measure.counted.step.isEmpty();
           });
}

} // namespace

void Experiment::assignTo(engine::State& state) const
{
    for (const auto& [table, record, slot, value] : assigned) {
        if (table < 0)
            state.globals[slot] = value;
        else if (record < state.tables[table].size())
            state.tables[table].cell(record, slot) = value;
    }
}

bool Experiment::involves(const engine::Instruction& instruction) const
{
    return flow < 0 || flowsInvolved.contains(compiled->site(instruction.site).place.flow);
}

void Experiment::report(int mark, const Figure& chance, Odds& odds) const
{
    if (mark < outcomes.size()) {
        odds.outcomes.append({outcomes[mark], chance});
    } else if (mark >= firstSplitMark()) {
        const auto [table, record] = split->parts()[mark - firstSplitMark()];
        if (chance.value > 0 ||
            (record != engine::none && start.tables[table].cell(record, engine::RecordTable::Present) != 0))
            odds.split.append({{Type::Kind::Record, table}, record, chance});
    } else if (chance.value > 0) {
        const Place& place = places[mark - outcomes.size()];
        (place.row ? odds.rows[place.row] : odds.steps[place.step]) = chance.value;
    }
}

QSet<FlowId> flowsInvolvedIn(const CompiledDesign& compiled, FlowId flow)
{
    if (flow) {
        CallGraph calls = callGraphOf(compiled);
        for (const Trigger& trigger : compiled.design.triggers) {
            if (const Flow* fired = findByName(compiled.design.flows, trigger.flow.text))
                calls.insert(flow, fired->id);
        }
        return flowsCalledFrom(calls, flow);
    }
    QSet<FlowId> flows;
    for (const FlowSymbol& each : compiled.symbols.flows)
        flows << each.id;
    return flows;
}

Result<Experiment> prepare(const Design& design, const Scenario& scenario)
{
    const auto compiled = compile(design, needsPath(scenario) ? Detail::Path : Detail::Outcomes);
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
