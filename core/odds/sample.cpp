#include "core/odds/sample.h"

#include "core/base/tr.h"
#include "core/engine/peephole.h"

namespace clockmaker::odds {
namespace {

/// Shared among an experiment's histograms.
constexpr std::size_t mostBins = 1'000'000;
constexpr std::size_t mostBinsInOne = 10'000;

std::vector<Histogram> histograms(std::size_t count)
{
    return std::vector(count, Histogram(std::min(mostBinsInOne, mostBins / std::max<std::size_t>(count, 1))));
}

std::size_t readingsOf(const Experiment& experiment)
{
    // A forecast has the end of the current turn as well.
    const int moments =
        experiment.scenario.turns.value_or(usualTurnLimit) + (experiment.isForecast() ? 2 : 1);
    return experiment.scenario.byTurn ? experiment.measuredValues.size() * moments : 0;
}

} // namespace

Sample::Sample(const Experiment& experiment)
    : marks(experiment.markCount()), endings(histograms(experiment.measuredValues.size())),
      byTurn(histograms(readingsOf(experiment)))
{}

void Sample::merge(const Sample& other)
{
    runs += other.runs;
    std::ranges::transform(marks, other.marks, marks.begin(), std::plus());
    for (std::size_t index = 0; index < endings.size(); ++index)
        endings[index].merge(other.endings[index]);
    for (std::size_t index = 0; index < byTurn.size(); ++index)
        byTurn[index].merge(other.byTurn[index]);
    mostReadings = std::max(mostReadings, other.mostReadings);
    for (const auto& [stopCause, theirs] : other.stopped) {
        Stopped& ours = stopped[stopCause];
        const std::int64_t count = ours.count + theirs.count;
        if (ours.count == 0 || theirs.firstRun < ours.firstRun)
            ours = theirs;
        ours.count = count;
    }
    assumptions.merge(other.assumptions);
}

Odds Sample::estimate(const Experiment& experiment) const
{
    Odds odds{.method = Method::Sampled, .runs = runs, .assumptions = assumptions.describe(experiment)};
    for (int mark = 0; mark < experiment.markCount(); ++mark)
        experiment.report(mark, estimatedChance(marks[mark], runs), odds);
    for (std::size_t measuredValue = 0; measuredValue < endings.size(); ++measuredValue) {
        odds.measures << endings[measuredValue].estimate(runs,
                                                         experiment.measuredValues[measuredValue].hasMean());
        for (std::size_t reading = measuredValue; reading < mostReadings; reading += endings.size())
            odds.measures.last().byTurn << byTurn[reading].summary();
    }
    std::int64_t unresolved = 0;
    for (const auto& [stopCause, those] : stopped) {
        unresolved += those.count;
        odds.cutOffs << those.cutOff;
        odds.cutOffs.last().chance = estimatedChance(those.count, runs);
    }
    odds.unresolved = estimatedChance(unresolved, runs);
    if (runs == 0) {
        odds.unresolved.value = 1;
        odds.cutOffs << CutOff{
            CutOff::Reason::Unexplored, {}, Tr::tr("Not one run finished in time."), odds.unresolved};
    }
    return odds;
}

Sampler::Sampler(const Experiment& experiment, std::uint64_t seed, const std::atomic<bool>& abandon)
    : m_experiment(experiment), m_seed(seed), m_abandon(abandon),
      m_program(engine::optimised(experiment.compiled->program)), m_run(experiment, *this, m_program)
{}

bool Sampler::play(std::int64_t number, Sample& sample)
{
    dice::Generator generator(m_seed, static_cast<std::uint64_t>(number));
    m_run.begin(m_experiment.drawWorld(generator));
    m_readings.clear();
    turnEnded();
    m_run.playOut(generator, sample.assumptions);
    if (interrupts())
        return false;
    count(number, sample);
    return true;
}

void Sampler::turnEnded()
{
    if (!m_experiment.scenario.byTurn)
        return;
    for (const MeasuredValue& measuredValue : m_experiment.measuredValues)
        m_readings.push_back(m_run.read(measuredValue));
}

void Sampler::count(std::int64_t number, Sample& sample)
{
    ++sample.runs;
    for (const int mark : m_run.marks())
        ++sample.marks[mark];
    if (m_run.stopCause()) {
        Sample::Stopped& stopped = sample.stopped[*m_run.stopCause()];
        if (stopped.count++ == 0)
            stopped = {1, number, m_run.cutOff()};
    } else {
        for (std::size_t measuredValue = 0; measuredValue < sample.endings.size(); ++measuredValue)
            sample.endings[measuredValue].add(m_run.read(m_experiment.measuredValues[measuredValue]));
    }
    if (sample.byTurn.empty())
        return;

    // A run that has ended early keeps its last values through the turns that others go on for.
    if (!m_run.stopCause() && m_readings.size() < sample.byTurn.size())
        turnEnded();
    sample.mostReadings = std::max(sample.mostReadings, m_readings.size());
    while (!m_run.stopCause() && m_readings.size() < sample.byTurn.size())
        m_readings.push_back(m_readings[m_readings.size() - sample.endings.size()]);
    for (std::size_t reading = 0; reading < m_readings.size(); ++reading)
        sample.byTurn[reading].add(m_readings[reading]);
}

} // namespace clockmaker::odds
