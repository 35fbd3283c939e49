#include "app/commands/command.h"
#include "app/commands/design_options.h"
#include "app/commands/odds_output.h"
#include "core/base/tr.h"
#include "core/odds/odds_wording.h"
#include "core/odds/solver.h"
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

Result<odds::Experiment> experimentOf(const Invocation& call, Design design)
{
    const Result<FlowId> flow = chosenFlow(call, design);
    if (!flow)
        return flow.error();
    if (call.has("whole-game") == call.has("flow"))
        return Error{Tr::tr("Say what to run: either --flow F, or --whole-game for the turn sequence.")};
    if (call.has("whole-game") && call.has("for"))
        return Error{Tr::tr("--for goes with --flow.")};
    if (const Failure failure = applyAssignments(call, design, *flow))
        return *failure;
    const auto turns = call.number("turns", 1, odds::maxTurns);
    if (!turns)
        return turns.error();
    odds::Scenario scenario{.flow = *flow, .subject = {call.value("for")}};
    if (*turns)
        scenario.turns = static_cast<int>(**turns);
    for (const QString& typed : call.values("measure"))
        scenario.measures << odds::readMeasure(design, typed);
    Result<odds::Experiment> experiment = odds::prepare(design, scenario);
    if (!experiment)
        return Error{experiment.error().message, call.operand()};
    return experiment;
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

    const odds::Odds found = odds::solve(*experiment, *effort).value();
    if (call.wantsJson())
        call.printJson(oddsJson(*experiment, found, call.values("measure")));
    else
        call.out() << oddsForPeople(*experiment, found);
    ExitStatus status = ExitStatus::Done;
    for (const Error& error : errorsBesideOdds(*source, *experiment, found))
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
             setOption(),
             {"measure",
              Tr::tr("A variable, an expression, SHEET.COLUMN, “SHEET: EXPRESSION” or @steps. May repeat."),
              "VARIABLE"},
             {"turns", Tr::tr("Runs the flow once in each of N turns."), "N"},
             {"runs", Tr::tr("Simulates N runs, even where exact odds could be had."), "N"},
             {"seed", Tr::tr("The seed of a simulation; by default 1."), "N"},
             {"threads", Tr::tr("How many threads simulate; by default one for each core."), "N"},
             {"seconds", Tr::tr("Stops simulating after N seconds; by default 8, or 60 with --runs."), "N"},
             jsonOption()},
        .run = runOdds};
}

} // namespace clockmaker
