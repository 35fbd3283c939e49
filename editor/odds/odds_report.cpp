#include "editor/odds/odds_report.h"

#include "core/analysis/expression_distribution.h"
#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/odds/forecast/inference.h"

#include <cmath>

namespace clockmaker {
namespace {

Result<DiceOdds> oddsOfDice(const QString& expression)
{
    constexpr std::size_t mostDrawn = 20'000;
    const Result<dice::Distribution, SyntaxError> distribution =
        distributionOf(expression, dice::Budget(5e8));
    if (!distribution)
        return Error{distribution.error().message};
    if (distribution->entries.size() > mostDrawn)
        return Error{Tr::tr("A chart can show at most %L1 different results.").arg(mostDrawn)};
    DiceOdds found{expression, distribution->mean().get_d()};
    for (const dice::Distribution::Entry& entry : distribution->entries) {
        odds::Figure chance{distribution->roughChance(entry)};
        if (distribution->words() <= 1)
            chance.exact = distribution->chanceOf(entry.value);
        found.deviation += chance.value * std::pow(static_cast<double>(entry.value) - found.mean, 2);
        found.shares.append({entry.value, chance});
    }
    found.deviation = std::sqrt(found.deviation);
    return found;
}

Result<odds::Scenario> scenarioOf(const Analysis& analysis, const OddsSource& source)
{
    using enum Analysis::View;
    odds::Scenario scenario{.subject = analysis.subject,
                            .set = analysis.set,
                            .answers = analysis.answers,
                            .turns = analysis.turns,
                            .byTurn = analysis.view == Turns};
    if (!source.game && !analysis.flow.isEmpty()) {
        const Flow* flow = findByName(source.design.flows, analysis.flow.text);
        if (!flow)
            return Error{Tr::tr("There is no flow called “%1”.").arg(analysis.flow.text)};
        scenario.flow = flow->id;
    }
    if (analysis.view == Outcomes) {
        scenario.split = analysis.split;
        scenario.splitBy = analysis.splitBy;
    }
    if (analysis.view == Outcomes || (analysis.view == Sweep && !analysis.outcome.isEmpty()))
        return scenario;
    if (analysis.view == Records && analysis.sheet.isEmpty())
        return Error{Tr::tr("This view measures each record of a sheet, and the design has no sheet.")};
    if (analysis.view != Records && !analysis.counted.isEmpty()) {
        scenario.measures.append({.counted = analysis.counted});
        return scenario;
    }
    if (analysis.measure.text.trimmed().isEmpty())
        return Error{Tr::tr("Say what to measure.")};
    scenario.measures.append({analysis.measure, analysis.view == Records ? analysis.sheet : Name{}});
    return scenario;
}

Result<odds::Experiment> experimentOf(const Analysis& analysis, const OddsSource& source,
                                      const std::function<bool()>& isCancelled)
{
    const auto belief =
        source.game ? odds::beliefOf(*source.game, isCancelled) : std::shared_ptr<const odds::Belief>();
    Result<odds::Scenario> scenario = belief ? scenarioOf(analysis, source) : belief.error();
    if (!scenario)
        return scenario.error();
    Result<odds::Experiment> experiment =
        *belief ? odds::prepare(*belief, *scenario) : odds::prepare(source.design, *scenario);
    if (!experiment || analysis.view != Analysis::View::Outcomes || experiment->split ||
        !experiment->outcomes.isEmpty())
        return experiment;
    // With no outcome tags, the steps themselves are what there is to reach.
    scenario->reach = true;
    return odds::prepareAgain(*experiment, *scenario);
}

/// Called with an estimate, and how many runs or points are done and left.
using EstimateReceiver = std::function<void(const SourceOdds&, std::int64_t done, std::int64_t left)>;

/// If it is cancelled, the result is meaningless.
Result<SourceOdds> oddsOfSource(const Analysis& analysis, std::uint64_t seed, const OddsSource& source,
                                const std::function<bool()>& isCancelled, const EstimateReceiver& offer)
{
    Result<odds::Experiment> prepared = experimentOf(analysis, source, isCancelled);
    if (!prepared)
        return prepared.error();
    const auto experiment = std::make_shared<const odds::Experiment>(std::move(*prepared));
    odds::Effort effort{
        .simulates = analysis.runs.has_value(), .seed = seed, .timeLimit = std::chrono::minutes(2)};
    if (analysis.runs)
        effort.runs = std::clamp<std::int64_t>(*analysis.runs, 1, odds::maxRuns);

    if (analysis.view != Analysis::View::Sweep) {
        const auto estimated = [&](const odds::Odds& early) {
            offer({source.name, experiment, early}, early.runs, early.runsLeft);
        };
        return SourceOdds{source.name, experiment,
                          odds::solve(*experiment, effort, {isCancelled, estimated}).value_or(odds::Odds())};
    }
    odds::Sweep plan{analysis.vary,   analysis.from,      analysis.to,        analysis.outcome,
                     analysis.target, analysis.varySheet, analysis.varyRecord};
    if (plan.target && followsChance(*experiment))
        *plan.target /= 100;
    const auto progressed = [&](const odds::SweepOdds& early) {
        offer({source.name, experiment, early.roughest, early}, early.points.size(), early.pointsLeft);
    };
    const Result<odds::SweepOdds> swept = odds::sweep(*experiment, plan, effort, isCancelled, progressed);
    if (!swept)
        return swept.error();
    return SourceOdds{source.name, experiment, swept->roughest, *swept};
}

void addDice(OddsReport& report, const std::function<bool()>& isCancelled)
{
    for (const Expression& expression : std::as_const(report.analysis.dice)) {
        if (expression.text.trimmed().isEmpty() || isCancelled())
            continue;
        if (const Result<DiceOdds> found = oddsOfDice(expression.text))
            report.dice << *found;
        else if (report.error.isEmpty())
            report.error = Tr::tr("%1: %2").arg(expression.text.left(60), found.error().message);
    }
}

void addSources(OddsReport& report, const QList<OddsSource>& sources,
                const std::function<bool()>& isCancelled,
                const std::function<void(const OddsReport&)>& publish)
{
    const auto offer = [&](const SourceOdds& estimate, std::int64_t done, std::int64_t left) {
        OddsReport early = report;
        const double share = static_cast<double>(done) / static_cast<double>(done + left + 1);
        early.done =
            (static_cast<double>(early.sources.size()) + share) / static_cast<double>(sources.size());
        early.sources << estimate;
        publish(early);
    };
    for (const OddsSource& source : sources) {
        const Result<SourceOdds> found =
            oddsOfSource(report.analysis, report.seed, source, isCancelled, offer);
        if (!found) {
            const QString& message = found.error().message;
            report.error = report.sources.isEmpty() ? message : Tr::tr("%1: %2").arg(source.name, message);
            break;
        }
        report.sources << *found;
    }
}

} // namespace

bool followsChance(const odds::Experiment& experiment)
{
    return experiment.measuredValues.empty() ||
           experiment.measuredValues.front().query.type.kind == Type::Kind::YesNo;
}

void workOutReport(OddsReport report, const QList<OddsSource>& sources,
                   const std::function<bool()>& isCancelled,
                   const std::function<void(const OddsReport&)>& publish)
{
    if (report.analysis.view == Analysis::View::Dice)
        addDice(report, isCancelled);
    else
        addSources(report, sources, isCancelled, publish);
    report.done = 1;
    if (!isCancelled())
        publish(report);
}

} // namespace clockmaker
