#include "editor/kit/charts/chart.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/formats/export/csv_cell.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace clockmaker {
namespace {

const ChartPoint* pointAt(const ChartSeries& series, double position)
{
    const auto found = std::ranges::lower_bound(series.points, position, {}, &ChartPoint::x);
    return found != series.points.end() && found->x == position ? &*found : nullptr;
}

QString numberCell(double value)
{
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

bool hasBand(const ChartSeries& series)
{
    return std::ranges::any_of(series.points, [](const ChartPoint& point) { return point.band.has_value(); });
}

} // namespace

QString ChartAxis::text(double value) const
{
    if (const auto name = names.constFind(value); name != names.cend())
        return *name;
    if (scale == Scale::Percent)
        return percentageText(value, value < 0.01 || value > 0.99 ? 2 : 1, 2);
    return roundedText(value, std::abs(value) < 1 ? 4 : 2);
}

QList<double> Chart::positions() const
{
    QList<double> all;
    for (const ChartSeries& each : series) {
        for (const ChartPoint& point : each.points)
            all << point.x;
    }
    std::ranges::sort(all);
    all.resize(std::ranges::unique(all).begin() - all.begin());
    return all;
}

QString Chart::readingAt(double position) const
{
    const bool speaksForItself = x.title.isEmpty() || x.names.contains(position);
    QStringList lines{speaksForItself ? x.text(position) : Tr::tr("%1: %2").arg(x.title, x.text(position))};
    for (const ChartSeries& each : series) {
        const ChartPoint* point = pointAt(each, position);
        if (!point)
            continue;
        QString value = y.text(point->y);
        if (!point->remark.isEmpty())
            value = Tr::tr("%1 (%2)").arg(value, point->remark);
        if (point->band)
            value = Tr::tr("%1 (%2 to %3)").arg(value, y.text(point->band->low), y.text(point->band->high));
        const QString& name = each.name.isEmpty() ? y.title : each.name;
        lines << (name.isEmpty() ? value : Tr::tr("%1: %2").arg(name, value));
    }
    return lines.join(u'\n');
}

QString csvOf(Chart chart)
{
    QStringList cells{csvTextCell(chart.x.title)};
    QList<bool> banded;
    for (ChartSeries& series : chart.series) {
        series.points << series.undrawn;
        std::ranges::sort(series.points, {}, &ChartPoint::x);
        const QString& name = series.name.isEmpty() ? chart.y.title : series.name;
        banded << hasBand(series);
        cells << csvTextCell(name);
        if (banded.last())
            cells << csvTextCell(Tr::tr("%1, low").arg(name)) << csvTextCell(Tr::tr("%1, high").arg(name));
    }
    QStringList lines{cells.join(u',')};
    for (const double position : chart.positions()) {
        const bool isNamed = chart.x.scale == ChartAxis::Scale::Names;
        cells = QStringList{isNamed ? csvTextCell(chart.x.text(position)) : numberCell(position)};
        for (qsizetype index = 0; index < chart.series.size(); ++index) {
            const ChartPoint* point = pointAt(chart.series[index], position);
            cells << (point ? numberCell(point->y) : QString());
            if (point && point->band)
                cells << numberCell(point->band->low) << numberCell(point->band->high);
            else if (banded[index])
                cells << QString() << QString();
        }
        lines << cells.join(u',');
    }
    return lines.join("\r\n") + "\r\n";
}

} // namespace clockmaker
