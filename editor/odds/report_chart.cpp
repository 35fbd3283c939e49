#include "editor/odds/report_chart.h"

#include "core/base/tr.h"
#include "core/odds/milestones.h"
#include "core/odds/odds_wording.h"
#include "core/wording/titles.h"

#include <algorithm>

namespace clockmaker {
namespace {

using Scale = ChartAxis::Scale;

ChartPoint pointOf(double x, const odds::Figure& figure)
{
    if (figure.interval)
        return {x, figure.value, ChartPoint::Band{figure.interval->low, figure.interval->high}};
    return {x, figure.value, {}, odds::detailText(figure)};
}

/// The position of a name along an axis. The name is added if it is new.
double positionOfName(ChartAxis& axis, const QString& name)
{
    const double position = axis.names.key(name, static_cast<double>(axis.names.size()));
    axis.names.insert(position, name);
    return position;
}

ChartAxis chanceAxis(const QString& title)
{
    return {.title = title, .scale = Scale::Percent, .least = 0};
}

ChartAxis resultAxis(const OddsReport& report)
{
    const odds::Experiment& experiment = *report.sources.first().experiment;
    if (experiment.scenario.measures.isEmpty())
        return chanceAxis(
            Tr::tr("Chance of “%1”")
                .arg(odds::milestoneTitle(experiment.compiled->design, {report.analysis.outcome})));
    const QString title = odds::measureTitle(experiment, 0);
    if (followsChance(experiment))
        return chanceAxis(Tr::tr("Chance of “%1”").arg(title));
    return {.title = Tr::tr("%1, on average").arg(title), .scale = Scale::Decimal};
}

ChartSeries& addSeries(Chart& chart, const OddsReport& report, const SourceOdds& source)
{
    return chart.series.emplaceBack(ChartSeries{report.sources.size() > 1 ? source.name : QString()});
}

void addStepsReached(Chart& chart, ChartSeries& series, const SourceOdds& source)
{
    constexpr qsizetype mostSteps = 100;
    const Design& design = source.experiment->compiled->design;
    const Flow* own = findById(design.flows, source.experiment->scenario.flow);
    const Flow* flow = own ? own : openingFlow(design);
    for (const Step& step : flow ? flow->steps.mid(0, mostSteps) : QList<Step>())
        series.points.append({positionOfName(chart.x, (step.label + "  " + step.title).trimmed()),
                              source.odds.steps.value(step.id)});
}

Chart outcomesChart(const OddsReport& report)
{
    const bool showsSteps = report.sources.first().experiment->scenario.reach;
    Chart chart{.kind = Chart::Kind::Rows,
                .title = showsSteps ? Tr::tr("Steps reached") : Tr::tr("Outcomes"),
                .x = {.title = showsSteps ? Tr::tr("Step") : Tr::tr("Outcome"), .scale = Scale::Names},
                .y = chanceAxis(Tr::tr("Chance of being reached at least once"))};
    const QHash<QString, QString> titles =
        odds::outcomeTitles(report.sources.first().experiment->compiled->design);
    for (const SourceOdds& source : report.sources) {
        ChartSeries& series = addSeries(chart, report, source);
        if (showsSteps)
            addStepsReached(chart, series, source);
        for (const odds::OutcomeOdds& outcome : source.odds.outcomes)
            series.points << pointOf(
                positionOfName(chart.x, titles.value(outcome.tag, humanised(outcome.tag))), outcome.chance);
    }
    return chart;
}

Chart splitChart(const OddsReport& report)
{
    constexpr qsizetype fewRecords = 40;
    Chart chart{.kind = Chart::Kind::Rows,
                .title = odds::splitTitle(*report.sources.first().experiment),
                .x = {.title = Tr::tr("Record"), .scale = Scale::Names},
                .y = chanceAxis(Tr::tr("Chance of being reached at least once"))};
    for (const SourceOdds& source : report.sources) {
        QList<odds::RecordOdds> ranked = source.odds.split;
        std::ranges::stable_sort(ranked, std::greater(),
                                 [](const odds::RecordOdds& part) { return part.chance.value; });
        ChartSeries& series = addSeries(chart, report, source);
        for (const odds::RecordOdds& part : std::as_const(ranked)) {
            if (part.chance.value > 0 || series.points.size() < fewRecords)
                series.points << pointOf(positionOfName(chart.x, odds::recordText(*source.experiment, part)),
                                         part.chance);
        }
    }
    return chart;
}

QString accumulationTitle(Accumulation accumulation)
{
    if (accumulation == Accumulation::Exactly)
        return Tr::tr("Chance");
    return accumulation == Accumulation::AtLeast ? Tr::tr("Chance of at least this")
                                                 : Tr::tr("Chance of at most this");
}

QList<ChartPoint> pointsOfNumbers(const QList<odds::Share>& shares, Accumulation accumulation)
{
    QList<ChartPoint> points;
    for (const odds::Share& share : shares) {
        if (share.value != engine::none)
            points << pointOf(static_cast<double>(share.value), share.chance);
    }
    double sum = 0;
    for (qsizetype index = 0; accumulation != Accumulation::Exactly && index < points.size(); ++index) {
        ChartPoint& point = points[accumulation == Accumulation::AtMost ? index : points.size() - 1 - index];
        sum += point.y;
        point = {point.x, sum};
    }
    return points;
}

/// A long, thin tail would squeeze the rest of the chart into a corner.
void trimTails(const QList<odds::Share>& shares, ChartSeries& series)
{
    QList<ChartPoint>& points = series.points;
    constexpr qsizetype fewValues = 40;
    constexpr double unseen = 0.0005;
    if (points.size() <= fewValues)
        return;
    qsizetype first = 0;
    qsizetype last = points.size() - 1;
    const qsizetype offset = shares.size() - points.size();
    for (double left = unseen; first < last && (left -= shares[offset + first].chance.value) > 0;)
        ++first;
    for (double left = unseen; first < last && (left -= shares[offset + last].chance.value) > 0;)
        --last;
    series.undrawn = points.first(first) + points.sliced(last + 1);
    points = points.mid(first, last - first + 1);
}

Chart spreadChart(const OddsReport& report, Accumulation accumulation)
{
    const odds::Experiment& first = *report.sources.first().experiment;
    const bool isNumber = first.measuredValues.front().query.type.kind == Type::Kind::Number;
    Chart chart{.kind = isNumber ? Chart::Kind::Bars : Chart::Kind::Rows,
                .title = odds::measureTitle(first, 0),
                .x = {.title = odds::measureTitle(first, 0), .scale = isNumber ? Scale::Whole : Scale::Names},
                .y = chanceAxis(accumulationTitle(isNumber ? accumulation : Accumulation::Exactly))};
    for (const SourceOdds& source : report.sources) {
        const QList<odds::Share>& shares = source.odds.measures.first().distribution;
        QList<ChartPoint>& points = addSeries(chart, report, source).points;
        if (isNumber) {
            points = pointsOfNumbers(shares, accumulation);
            trimTails(shares, chart.series.last());
            continue;
        }
        for (const odds::Share& share : shares) {
            const QString name =
                odds::valueText(*source.experiment, source.experiment->measuredValues.front(), share.value);
            points << pointOf(positionOfName(chart.x, name), share.chance);
        }
    }
    return chart;
}

Chart turnsChart(const OddsReport& report)
{
    const odds::Experiment& first = *report.sources.first().experiment;
    const bool isChance = followsChance(first);
    const auto before = static_cast<double>(first.start.turns.front() - 1);
    Chart chart{.title = Tr::tr("%1, turn by turn").arg(odds::measureTitle(first, 0)),
                .x = {.title = first.compiled->symbols.clocks.first().title,
                      .names = {{before, first.isForecast() ? Tr::tr("Now") : Tr::tr("Start", "of a game")}}},
                .y = resultAxis(report)};
    for (const SourceOdds& source : report.sources) {
        ChartSeries& series = addSeries(chart, report, source);
        double turn = before;
        for (const std::optional<odds::TurnSummary>& summary : source.odds.measures.first().byTurn) {
            if (summary && first.measuredValues.front().hasMean())
                series.points.append(
                    {turn, summary->mean,
                     isChance ? std::nullopt
                              : std::optional(ChartPoint::Band{summary->middle.low, summary->middle.high})});
            ++turn;
        }
    }
    return chart;
}

Chart recordsChart(const OddsReport& report)
{
    const odds::Experiment& first = *report.sources.first().experiment;
    const QString sheet = titleIn(first.compiled->design.sheets, report.analysis.sheet);
    Chart chart{.kind = Chart::Kind::Rows,
                .title = Tr::tr("%1: %2").arg(sheet, odds::measureTitle(first, 0)),
                .x = {.title = sheet, .scale = Scale::Names},
                .y = resultAxis(report)};
    for (const SourceOdds& source : report.sources) {
        QList<std::pair<QString, odds::Figure>> ranked;
        for (qsizetype index = 0; index < source.odds.measures.size(); ++index) {
            if (const std::optional<odds::Figure>& average = source.odds.measures[index].average)
                ranked.emplaceBack(
                    odds::recordText(*source.experiment, source.experiment->measuredValues[index]), *average);
        }
        std::ranges::stable_sort(ranked, std::greater(),
                                 [](const auto& record) { return record.second.value; });
        ChartSeries& series = addSeries(chart, report, source);
        for (const auto& [name, average] : std::as_const(ranked))
            series.points << pointOf(positionOfName(chart.x, name), average);
    }
    return chart;
}

Chart sweepChart(const OddsReport& report)
{
    const ValueSymbol& varied = report.sources.first().sweep.varied;
    const bool isNumber = varied.type.kind == Type::Kind::Number;
    Chart chart{.kind = isNumber ? Chart::Kind::Lines : Chart::Kind::Bars,
                .x = {.title = varied.title, .scale = isNumber ? Scale::Whole : Scale::Names},
                .y = resultAxis(report)};
    chart.title = Tr::tr("%1, against %2").arg(chart.y.title, varied.title);
    if (report.analysis.target)
        chart.level = *report.analysis.target / (chart.y.scale == Scale::Percent ? 100 : 1);
    for (const SourceOdds& source : report.sources) {
        ChartSeries& series = addSeries(chart, report, source);
        for (const odds::SweepPoint& point : source.sweep.points)
            series.points << pointOf(isNumber ? static_cast<double>(point.value)
                                              : positionOfName(chart.x, point.label),
                                     point.result);
    }
    return chart;
}

Chart diceChart(const OddsReport& report, Accumulation accumulation)
{
    constexpr qsizetype mostBars = 40;
    Chart chart{.x = {.title = Tr::tr("Result")}, .y = chanceAxis(accumulationTitle(accumulation))};
    QStringList names;
    for (const DiceOdds& dice : report.dice) {
        chart.series.append({dice.expression, pointsOfNumbers(dice.shares, accumulation)});
        names << dice.expression;
    }
    chart.title = listed(names);
    chart.kind = chart.positions().size() * names.size() <= mostBars ? Chart::Kind::Bars : Chart::Kind::Lines;
    return chart;
}

Chart chartOfSources(const OddsReport& report, Accumulation accumulation)
{
    switch (report.analysis.view) {
    case Analysis::View::Spread: return spreadChart(report, accumulation);
    case Analysis::View::Turns: return turnsChart(report);
    case Analysis::View::Records: return recordsChart(report);
    case Analysis::View::Sweep: return sweepChart(report);
    default: return report.analysis.split.isEmpty() ? outcomesChart(report) : splitChart(report);
    }
}

} // namespace

Chart chartOfReport(const OddsReport& report, Accumulation accumulation)
{
    if (report.sources.isEmpty())
        return diceChart(report, accumulation);
    Chart chart = chartOfSources(report, accumulation);
    for (ChartSeries& series : chart.series)
        std::ranges::sort(series.points, {}, &ChartPoint::x);
    if (chart.positions().isEmpty())
        chart.series.clear();
    if (!report.analysis.title.isEmpty())
        chart.title = report.analysis.title;
    const SourceOdds& first = report.sources.first();
    chart.footnote =
        Tr::tr("%1. %2").arg(odds::scenarioText(*first.experiment), odds::methodText(first.odds));
    if (first.odds.unresolved.value > 0)
        chart.footnote += u' ' + Tr::tr("Cut off: %1.").arg(odds::chanceText(first.odds.unresolved.value));
    return chart;
}

} // namespace clockmaker
