#include "app/commands/command.h"
#include "app/commands/design_options.h"
#include "app/commands/odds_output.h"
#include "core/base/tr.h"
#include "core/model/schema/analyses_schema.h"
#include "core/odds/milestones.h"
#include "core/odds/odds_wording.h"
#include "core/odds/starting_values.h"
#include "core/odds/sweep.h"
#include "core/storage/design_source.h"

namespace clockmaker {
namespace {

Result<odds::Effort> effortOf(const Invocation& call)
{
    constexpr std::int64_t secondsInADay = 86'400;
    const auto runs = call.number("runs", 1, odds::maxRuns);
    const auto threads = call.number("threads", 1, odds::maxThreads);
    const auto seconds = call.number("seconds", 1, secondsInADay);
    for (const auto* number : {&runs, &threads, &seconds}) {
        if (!*number)
            return number->error();
    }
    odds::Effort effort{.simulates = runs->has_value(), .threads = static_cast<int>(threads->value_or(0))};
    effort.runs = runs->value_or(effort.runs);
    // Someone who names a number of runs will wait longer for them.
    effort.timeLimit = std::chrono::seconds(seconds->value_or(effort.simulates ? 60 : 8));
    if (call.has("seed")) {
        const Result<std::uint64_t> seed = call.seed();
        if (!seed)
            return seed.error();
        effort.seed = *seed;
    }
    return effort;
}

/// The `--set` options that name a column go into the scenario, and the others into the design.
Failure readStartingValues(const Invocation& call, Design& design, odds::Scenario& scenario)
{
    for (const QString& typed : call.values("set")) {
        Assignment assignment = odds::readAssigned(design, typed.section(u'=', 0, 0));
        assignment.value = {typed.section(u'=', 1).trimmed()};
        if (!assignment.sheet.isEmpty() && typed.contains(u'='))
            scenario.set << assignment;
        else if (Failure failure = applyAssignment(call, design, scenario.flow, typed))
            return failure;
    }
    for (const QString& typed : call.values("answer")) {
        if (!typed.contains(u'='))
            return Error{"--answer " + typed + ": " + Tr::tr("Write it as QUESTION=ANSWER.")};
        scenario.answers.append(
            FixedAnswer{{typed.section(u'=', 0, 0).trimmed()}, {typed.section(u'=', 1).trimmed()}});
    }
    return {};
}

Failure readSplit(const Invocation& call, const Design& design, odds::Scenario& scenario)
{
    if (call.has("split"))
        scenario.split = odds::readMilestone(design, scenario.flow, call.value("split"));
    if (!call.has("by"))
        return {};
    constexpr auto names = schema::namesOf(schema::Of<RecordRole>{});
    const auto named =
        std::ranges::find(names, call.value("by"), [](const char* name) { return QString(name); });
    if (named == names.end())
        return Error{Tr::tr("--by must be subject, loop or found.")};
    scenario.splitBy = static_cast<RecordRole>(named - names.begin());
    return {};
}

Failure checkCombination(const Invocation& call)
{
    if (call.has("whole-game") == call.has("flow"))
        return Error{Tr::tr("Say what to run: either --flow F, or --whole-game for the turn sequence.")};
    const QList<std::pair<QString, QString>> needs{
        {"for", "flow"}, {"by", "split"}, {"from", "vary"}, {"to", "vary"}, {"outcome", "vary"}};
    for (const auto& [option, needed] : needs) {
        if (call.has(option) && !call.has(needed))
            return Error{Tr::tr("--%1 goes with --%2.").arg(option, needed)};
    }
    const qsizetype results =
        call.values("outcome").size() + call.values("measure").size() + call.values("count").size();
    if (call.has("vary") && (results != 1 || call.has("split")))
        return Error{Tr::tr("--vary follows one result: give one --outcome, --measure or --count.")};
    return {};
}

Result<odds::Experiment> experimentOf(const Invocation& call, Design design)
{
    const Result<FlowId> flow = chosenFlow(call, design);
    if (!flow)
        return flow.error();
    if (const Failure failure = checkCombination(call))
        return *failure;
    odds::Scenario scenario{.flow = *flow, .subject = {call.value("for")}};
    if (const Failure failure = readStartingValues(call, design, scenario))
        return *failure;
    if (const Failure failure = readSplit(call, design, scenario))
        return *failure;
    const auto turns = call.number("turns", 1, odds::maxTurns);
    if (!turns)
        return turns.error();
    if (*turns)
        scenario.turns = static_cast<int>(**turns);
    for (const QString& typed : call.values("measure"))
        scenario.measures << odds::readMeasure(design, typed);
    for (const QString& typed : call.values("count"))
        scenario.measures << odds::Measure{.counted = odds::readMilestone(design, *flow, typed)};
    Result<odds::Experiment> experiment = odds::prepare(design, scenario);
    if (!experiment)
        return Error{experiment.error().message, call.operand()};
    return experiment;
}

/// Prints the sweep, and returns the odds at its least exact point.
Result<odds::Odds> printSweep(const Invocation& call, const odds::Experiment& experiment,
                              const odds::Effort& effort)
{
    const auto from = call.number("from", -engine::largestNumber, engine::largestNumber);
    const auto to = call.number("to", -engine::largestNumber, engine::largestNumber);
    if (!from || !to)
        return (from ? to : from).error();
    if (!experiment.measuredValues.empty() && experiment.measuredValues.front().table >= 0)
        return Error{Tr::tr("--vary cannot follow a measure of every record.")};
    const Assignment varied = odds::readAssigned(experiment.compiled->design, call.value("vary"));
    const Result<odds::SweepOdds> swept = odds::sweep(
        experiment, {varied.name, *from, *to, call.value("outcome"), {}, varied.sheet, varied.record},
        effort);
    if (!swept)
        return Error{swept.error().message, call.operand()};
    if (call.wantsJson())
        call.printJson(sweepJson(experiment, *swept));
    else
        call.out() << sweepForPeople(experiment, *swept, call.value("outcome"));
    return swept->roughest;
}

odds::Odds printOdds(const Invocation& call, const odds::Experiment& experiment, const odds::Effort& effort)
{
    const odds::Odds found = odds::solve(experiment, effort).value();
    if (call.wantsJson())
        call.printJson(oddsJson(experiment, found, call.values("measure") + call.values("count")));
    else
        call.out() << oddsForPeople(experiment, found);
    return found;
}

/// The odds are still reported alongside these errors; runs that reached them were cut off.
QList<Error> errorsBesideOdds(const DesignSource& source, const odds::Experiment& experiment,
                              const odds::Odds& found)
{
    QList<Error> errors;
    QList<Place> told;
    for (const odds::CutOff& cutOff : found.cutOffs) {
        if (cutOff.reason == odds::CutOff::Reason::Fault) {
            errors << source.errorAt(cutOff.place, cutOff.message);
            told << cutOff.place;
        }
    }
    for (const Problem& problem : experiment.compiled->problems) {
        if (problem.severity == Problem::Severity::Error && !told.contains(problem.place))
            errors << source.errorAt(
                problem.place,
                Tr::tr("%1: %2").arg(describePlace(source.design, problem.place), problem.message));
    }
    return errors;
}

ExitStatus runOdds(Invocation& call)
{
    const Result<odds::Effort> effort = effortOf(call);
    if (!effort)
        return call.fail(effort.error());
    const Result<DesignSource> source = loadDesign(call.operand());
    if (!source)
        return call.fail(source.error());
    const Result<odds::Experiment> experiment = experimentOf(call, source->design);
    if (!experiment)
        return call.fail(experiment.error());

    const Result<odds::Odds> found =
        call.has("vary") ? printSweep(call, *experiment, *effort) : printOdds(call, *experiment, *effort);
    if (!found)
        return call.fail(found.error());
    ExitStatus status = ExitStatus::Done;
    for (const Error& error : errorsBesideOdds(*source, *experiment, *found))
        status = call.fail(error, ExitStatus::DesignErrors);
    return status;
}

} // namespace

Command oddsCommand()
{
    return {
        .name = "odds",
        .operands = "FILE",
        .summary = Tr::tr("Gives the odds of a flow's outcomes, and of its variables at the end."),
        .options =
            {flowOption(),
             {"for", Tr::tr("The record that the flow runs for; by default the first."), "RECORD"},
             {"whole-game", Tr::tr("Runs the opening and the turn sequence in place of one flow.")},
             {"set",
              Tr::tr(
                  "Sets a parameter, setting, variable, SHEET.COLUMN or SHEET(RECORD).COLUMN. May repeat."),
              "NAME=VALUE"},
             {"answer", Tr::tr("Always gives this answer to a question. May repeat."), "QUESTION=ANSWER"},
             {"measure",
              Tr::tr("A variable, an expression, SHEET.COLUMN, “SHEET: EXPRESSION” or @steps. May repeat."),
              "VARIABLE"},
             {"count", Tr::tr("Counts how often an outcome, a step or a row is reached. May repeat."),
              "WHAT"},
             {"split", Tr::tr("Gives the chance of an outcome, a step or a row for each record."), "WHAT"},
             {"by", Tr::tr("Which record to split by: subject, loop or found."), "ROLE"},
             {"vary", Tr::tr("Tries the values of anything that --set can set."), "NAME"},
             {"from", Tr::tr("The first number that --vary tries."), "N"},
             {"to", Tr::tr("The last number that --vary tries."), "N"},
             {"outcome", Tr::tr("The outcome whose chance --vary follows."), "TAG"},
             {"turns", Tr::tr("Runs the flow once in each of N turns."), "N"},
             {"runs", Tr::tr("Simulates N runs, even where exact odds could be had."), "N"},
             {"seed", Tr::tr("The seed of a simulation; by default 1."), "N"},
             {"threads", Tr::tr("How many threads simulate; by default one for each core."), "N"},
             {"seconds", Tr::tr("Stops simulating after N seconds; by default 8, or 60 with --runs."), "N"},
             jsonOption()},
        .run = runOdds};
}

} // namespace clockmaker
