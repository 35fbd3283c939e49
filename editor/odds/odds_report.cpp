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
    const mpq_class mean = distribution->mean();
    DiceOdds found{expression, {mean.get_d(), mean}};
    for (const dice::Distribution::Entry& entry : distribution->entries) {
        odds::Figure chance{distribution->roughChance(entry)};
        if (distribution->words() <= 1)
            chance.exact = distribution->chanceOf(entry.value);
        found.deviation += chance.value * std::pow(static_cast<double>(entry.value) - found.mean.value, 2);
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
                            .turns = analysis.turns,
                            .byTurn = analysis.view == Turns};
    if (!source.game && !analysis.flow.isEmpty()) {
        const Flow* flow = findByName(source.design.flows, analysis.flow.text);
        if (!flow)
            return Error{Tr::tr("There is no flow called “%1”.").arg(analysis.flow.text)};
        scenario.flow = flow->id;
    }
    if (analysis.view == Outcomes || (analysis.view == Sweep && !analysis.outcome.isEmpty()))
        return scenario;
    if (analysis.view == Records && analysis.sheet.isEmpty())
        return Error{Tr::tr("This view measures each record of a sheet, and the design has no sheet.")};
    if (analysis.measure.text.trimmed().isEmpty())
        return Error{Tr::tr("Say what to measure.")};
    scenario.measures.append({analysis.measure, analysis.view == Records ? analysis.sheet : Name{}});
    return scenario;
}

class ReportWriter {
public:
    ReportWriter(OddsReport report, const std::function<bool()>& isCancelled,
                 const std::function<void(const OddsReport&)>& publish)
        : m_report(std::move(report)), m_analysis(m_report.analysis), m_isCancelled(isCancelled),
          m_publish(publish)
    {
        m_effort = {.simulates = m_analysis.runs.has_value(),
                    .seed = m_report.seed,
                    .timeLimit = std::chrono::minutes(2)};
        if (m_analysis.runs)
            m_effort.runs = std::clamp<std::int64_t>(*m_analysis.runs, 1, odds::maxRuns);
    }

    void write(const QList<OddsSource>& sources)
    {
        if (m_analysis.view == Analysis::View::Dice)
            addDice();
        m_sourceCount = m_analysis.view == Analysis::View::Dice ? 0 : sources.size();
        for (const OddsSource& source : sources.first(m_sourceCount)) {
            if (const Failure failure = addSource(source)) {
                m_report.error = m_report.sources.isEmpty()
                                     ? failure->message
                                     : Tr::tr("%1: %2").arg(source.name, failure->message);
                break;
            }
        }
        m_report.done = 1;
        if (!m_isCancelled())
            m_publish(m_report);
    }

private:
    void addDice()
    {
        for (const Expression& expression : m_analysis.dice) {
            if (expression.text.trimmed().isEmpty() || m_isCancelled())
                continue;
            if (const Result<DiceOdds> found = oddsOfDice(expression.text))
                m_report.dice << *found;
            else if (m_report.error.isEmpty())
                m_report.error = Tr::tr("%1: %2").arg(expression.text.left(60), found.error().message);
        }
    }

    Failure addSource(const OddsSource& source)
    {
        const auto belief =
            source.game ? odds::beliefOf(*source.game, m_isCancelled) : std::shared_ptr<const odds::Belief>();
        if (!belief)
            return belief.error();
        const odds::Preparer prepare = [&](const odds::Scenario& scenario) {
            return *belief ? odds::prepare(*belief, scenario) : odds::prepare(source.design, scenario);
        };
        Result<odds::Scenario> scenario = scenarioOf(m_analysis, source);
        Result<odds::Experiment> experiment = scenario ? prepare(*scenario) : scenario.error();
        // With no outcome tags, the steps themselves are what there is to reach.
        if (experiment && m_analysis.view == Analysis::View::Outcomes && experiment->outcomes.isEmpty()) {
            scenario->reach = true;
            experiment = prepare(*scenario);
        }
        if (!experiment)
            return experiment.error();
        SourceOdds found{source.name, std::make_shared<const odds::Experiment>(*std::move(experiment))};
        if (m_analysis.view == Analysis::View::Sweep)
            return addSweep(prepare, *scenario, found);
        const auto estimated = [&](const odds::Odds& early) {
            found.odds = early;
            offer(found, early.runs, early.runsLeft);
        };
        if (std::optional<odds::Odds> solved =
                odds::solve(*found.experiment, m_effort, {m_isCancelled, estimated})) {
            found.odds = *std::move(solved);
            m_report.sources << found;
        }
        return {};
    }

    Failure addSweep(const odds::Preparer& prepare, const odds::Scenario& scenario, SourceOdds found)
    {
        odds::Sweep plan{m_analysis.vary, m_analysis.from, m_analysis.to, m_analysis.outcome,
                         m_analysis.target};
        if (plan.target && followsChance(m_analysis, *found.experiment))
            *plan.target /= 100;
        const auto take = [&found](const odds::SweepOdds& swept) {
            found.sweep = swept;
            found.odds = swept.roughest;
        };
        const Result<odds::SweepOdds> swept = odds::sweep(
            prepare, scenario, plan, m_effort, {m_isCancelled}, [&](const odds::SweepOdds& early) {
                take(early);
                offer(found, early.points.size(), early.pointsLeft);
            });
        if (!swept)
            return swept.error();
        take(*swept);
        m_report.sources << found;
        return {};
    }

    void offer(const SourceOdds& estimate, std::int64_t done, std::int64_t left) const
    {
        OddsReport early = m_report;
        const double share = static_cast<double>(done) / static_cast<double>(done + left + 1);
        early.done = (static_cast<double>(early.sources.size()) + share) / static_cast<double>(m_sourceCount);
        early.sources << estimate;
        m_publish(early);
    }

    OddsReport m_report;
    const Analysis& m_analysis;
    const std::function<bool()>& m_isCancelled;
    const std::function<void(const OddsReport&)>& m_publish;
    odds::Effort m_effort;
    qsizetype m_sourceCount = 0;
};

} // namespace

bool followsChance(const Analysis& analysis, const odds::Experiment& experiment)
{
    return analysis.view == Analysis::View::Outcomes || experiment.measuredValues.empty() ||
           experiment.measuredValues.front().query.type.kind == Type::Kind::YesNo;
}

void workOutReport(OddsReport report, const QList<OddsSource>& sources,
                   const std::function<bool()>& isCancelled,
                   const std::function<void(const OddsReport&)>& publish)
{
    ReportWriter(std::move(report), isCancelled, publish).write(sources);
}

} // namespace clockmaker
