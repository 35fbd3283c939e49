#include "core/base/tr.h"
#include "core/odds/odds_wording.h"
#include "editor/odds/report_chart.h"

namespace clockmaker {
namespace {

QString highestRowText(const Chart& chart, const QString& sentence)
{
    const QList<ChartPoint>& points = chart.series.first().points;
    if (points.size() == 1)
        return Tr::tr("“%1” comes to %2.")
            .arg(chart.x.text(points.first().x), chart.y.text(points.first().y));
    const auto highest = std::ranges::max_element(points, {}, &ChartPoint::y);
    return highest == points.end() ? QString()
                                   : sentence.arg(chart.x.text(highest->x), chart.y.text(highest->y));
}

QString greatestChangeText(const Chart& chart)
{
    constexpr double roundingError = 1e-12;
    QMap<double, std::pair<double, double>> values;
    for (const ChartPoint& point : chart.series[0].points)
        values[point.x].second = point.y;
    for (const ChartPoint& point : chart.series[1].points)
        values[point.x].first = point.y;
    const auto change = [&values](double x) { return std::abs(values[x].second - values[x].first); };
    const double greatest = std::ranges::max(values.keys(), {}, change);
    if (change(greatest) < roundingError)
        return Tr::tr("The odds are the same as before.");
    return Tr::tr("“%1” has changed most, from %2 to %3.")
        .arg(chart.x.text(greatest), chart.y.text(values[greatest].first),
             chart.y.text(values[greatest].second));
}

QString spreadHeadline(const OddsReport& report, const Chart& chart)
{
    const auto average = [&report](qsizetype source) {
        return report.sources[source].odds.measures.first().average;
    };
    if (chart.kind == Chart::Kind::Rows || !average(0))
        return highestRowText(chart, Tr::tr("The likeliest is “%1”, at %2."));
    const QString now = odds::figureText(*average(0), odds::numberText);
    if (report.sources.size() > 1 && average(1))
        return Tr::tr("The average is %1, and was %2.")
            .arg(now, odds::figureText(*average(1), odds::numberText));
    return report.sources.first().odds.unresolved.value > 0
               ? Tr::tr("In the runs that end, the average is %1.").arg(now)
               : Tr::tr("The average is %1.").arg(now);
}

QString turnsHeadline(const Chart& chart)
{
    const QList<ChartPoint>& points = chart.series.first().points;
    if (points.isEmpty())
        return {};
    const QString course =
        Tr::tr("It goes from %1 to %2.").arg(chart.y.text(points.first().y), chart.y.text(points.last().y));
    return points.last().band ? course + u' ' + Tr::tr("Eight runs in ten lie inside the band.") : course;
}

QString sweepHeadline(const odds::SweepOdds& sweep, const Chart& chart)
{
    if (sweep.points.isEmpty())
        return {};
    if (sweep.nearest < 0 || !chart.level) {
        const odds::SweepPoint& first = sweep.points.first();
        const odds::SweepPoint& last = sweep.points.last();
        return Tr::tr("It goes from %1 at “%2” to %3 at “%4”.")
            .arg(chart.y.text(first.result.value), first.label, chart.y.text(last.result.value), last.label);
    }
    const odds::SweepPoint& nearest = sweep.points[sweep.nearest];
    const QString sentence =
        sweep.meetsTarget ? Tr::tr("For %1, set “%2” to %3. That gives %4.")
                          : Tr::tr("No value tried reaches %1. The nearest is “%2” at %3, which gives %4.");
    return sentence.arg(chart.y.text(*chart.level), sweep.varied.title, nearest.label,
                        chart.y.text(nearest.result.value));
}

QString diceHeadline(const QList<DiceOdds>& dice)
{
    QStringList sentences;
    for (const DiceOdds& each : dice)
        sentences << Tr::tr("%1 averages %2, give or take %3.")
                         .arg(each.expression, odds::numberText(each.mean), odds::numberText(each.deviation));
    return sentences.join(u' ');
}

} // namespace

QString headlineOf(const OddsReport& report, const Chart& chart)
{
    if (report.sources.isEmpty())
        return diceHeadline(report.dice);
    const SourceOdds& first = report.sources.first();
    if (chart.series.isEmpty())
        return first.odds.unresolved.value > 0
                   ? Tr::tr("No run came to an end. Give a number of turns, or look at what was cut off.")
                   : Tr::tr("There is nothing to draw. Measure a number or a condition.");
    switch (report.analysis.view) {
    case Analysis::View::Spread: return spreadHeadline(report, chart);
    case Analysis::View::Turns: return turnsHeadline(chart);
    case Analysis::View::Sweep: return sweepHeadline(first.sweep, chart);
    default: break;
    }
    if (chart.series.size() > 1)
        return greatestChangeText(chart);
    if (first.experiment->scenario.reach)
        return Tr::tr("No row has an outcome tag, so these are the odds of the steps.");
    return highestRowText(chart, chart.y.scale == ChartAxis::Scale::Percent
                                     ? Tr::tr("The likeliest is “%1”, at %2.")
                                     : Tr::tr("The highest is “%1”, at %2."));
}

} // namespace clockmaker
