#pragma once

#include <QList>
#include <QMap>
#include <QString>

#include <optional>

namespace clockmaker {

struct ChartPoint {
    struct Band {
        double low = 0;
        double high = 0;
    };

    double x = 0;
    double y = 0;
    std::optional<Band> band; ///< Shaded around a line, or a whisker on a bar.
    QString remark;           ///< Shown after the value on hover: "19/72".
};

struct ChartSeries {
    QString name;
    QList<ChartPoint> points;    ///< Sorted by x.
    QList<ChartPoint> undrawn{}; ///< Too small to draw, but part of the CSV.
};

struct ChartAxis {
    enum class Scale {
        Whole,   ///< Ticks fall on whole numbers.
        Decimal, ///< Ticks may fall between them.
        Percent, ///< 1 is shown as 100%.
        Names,   ///< A tick for each of `names`, and no other.
    };

    QString title;
    Scale scale = Scale::Whole;
    QMap<double, QString> names; ///< Shown in place of these values.
    std::optional<double> least; ///< The axis reaches these two, as well as every point.
    std::optional<double> most;

    /// A value as the chart shows it. A chance that is neither 0 nor 1 is never rounded to either.
    QString text(double value) const;
};

/// What a chart shows: a plain value, whose texts are never taken for markup. Series differ in line style,
/// marker and hatching as well as in colour.
struct Chart {
    enum class Kind {
        Lines,
        Bars,
        Rows, ///< Bars on their sides with their values beside them. `x` runs downwards.
    };

    Kind kind = Kind::Lines;
    QString title;    ///< The title of an export. On screen, the surrounding card has the heading.
    QString footnote; ///< Shown at the bottom of an exported picture.
    ChartAxis x;
    ChartAxis y;

    QList<ChartSeries> series;
    std::optional<double> level; ///< A value of `y` at which to draw a reference line.

    /// Every x that has a point, rising.
    QList<double> positions() const;
    /// The values at one x, a line for each series.
    QString readingAt(double position) const;
};

/// One line for each x, and a column for each series and each side of its band. No cell can be taken for a
/// formula by a spreadsheet.
QString csvOf(Chart chart);

} // namespace clockmaker
