#include "editor/kit/charts/plot.h"

#include "editor/kit/widgets/layout.h"

#include <QBuffer>
#include <QPdfWriter>

#include <algorithm>

// QCustomPlot's header uses Qt's `foreach`, which the project turns off.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the first argument is a declaration.
#define foreach(variable, container) for (variable : container)
#include <qcustomplot.h>
#undef foreach

namespace clockmaker {
namespace {

constexpr int widestName = 220;

QString shortened(const QString& name, const Theme& theme)
{
    return QFontMetrics(theme.font()).elidedText(name.simplified(), Qt::ElideRight, theme.scaled(widestName));
}

/// Labels an axis as ChartAxis does, with as many ticks as there is room for.
class Ticker : public QCPAxisTicker {
public:
    Ticker(ChartAxis axis, const QCPAxis& drawn, Theme theme)
        : m_axis(std::move(axis)), m_drawn(drawn), m_theme(std::move(theme))
    {}

protected:
    double getTickStep(const QCPRange& range) override
    {
        const QRect area = m_drawn.axisRect()->outerRect();
        const QFontMetrics metrics(m_drawn.tickLabelFont());
        int spacing = m_theme.scaled(m_axis.scale == ChartAxis::Scale::Whole ? 26 : 48);
        int length = area.height();
        if (m_drawn.orientation() == Qt::Horizontal) {
            length = area.width();
            spacing = metrics.horizontalAdvance(m_axis.text(std::round(range.upper))) +
                      m_theme.scaled(m_axis.scale == ChartAxis::Scale::Whole ? 22 : 56);
        }
        const double least = range.size() * spacing / std::max(length, 2 * spacing);
        const double unit = std::pow(10.0, std::floor(std::log10(least)));
        double step = 10 * unit;
        for (const double multiple : {5, 2, 1})
            step = multiple * unit >= least ? multiple * unit : step;
        return m_axis.scale == ChartAxis::Scale::Whole ? std::max(step, 1.0) : step;
    }

    QVector<double> createTickVector(double step, const QCPRange& range) override
    {
        if (m_axis.scale == ChartAxis::Scale::Names)
            return m_axis.names.keys();
        // The axis runs on to make room for the bars' labels, but no chance is above 100%.
        QVector<double> ticks = QCPAxisTicker::createTickVector(step, range);
        if (m_axis.scale == ChartAxis::Scale::Percent)
            ticks.removeIf([step](double tick) { return tick > 1 + (step / 100); });
        return ticks;
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return shortened(m_axis.text(tick), m_theme);
    }

private:
    ChartAxis m_axis;
    const QCPAxis& m_drawn;
    Theme m_theme;
};

QColor inkOf(qsizetype series, const Theme& theme)
{
    constexpr std::array tones{Tone::Accent, Tone::Question,  Tone::Dice,
                               Tone::Cards,  Tone::Condition, Tone::Record};
    return theme.swatch(tones.at(static_cast<std::size_t>(series) % tones.size())).ink;
}

QColor translucent(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

/// Fills an empty QCustomPlot with one chart.
class Drawing {
public:
    Drawing(QCustomPlot& plot, const Chart& chart, const Theme& theme)
        : m_plot(plot), m_chart(chart), m_theme(theme), m_positions(chart.positions()),
          m_keys(isSideways() ? plot.yAxis : plot.xAxis), m_values(isSideways() ? plot.xAxis : plot.yAxis)
    {}

    void draw()
    {
        m_plot.clearPlottables();
        m_plot.clearItems();
        m_plot.setBackground(m_theme.card);
        styleAxis(*m_keys, m_chart.x);
        styleAxis(*m_values, m_chart.y);
        fitRanges();
        for (qsizetype index = 0; index < m_chart.series.size(); ++index) {
            QCPAbstractPlottable* drawn = m_chart.kind == Chart::Kind::Lines ? line(index) : bars(index);
            drawn->setName(shortened(m_chart.series[index].name, m_theme));
            if (m_chart.series.size() > 1)
                drawn->addToLegend();
        }
        if (m_chart.level)
            ruleLevel(*m_chart.level);
        arrangeLegend();
    }

private:
    bool isSideways() const { return m_chart.kind == Chart::Kind::Rows; }

    /// The least distance between two positions.
    double pitch() const
    {
        double least = m_positions.size() > 1 ? m_positions.last() - m_positions.first() : 1;
        for (qsizetype index = 1; index < m_positions.size(); ++index)
            least = std::min(least, m_positions[index] - m_positions[index - 1]);
        return least;
    }

    void styleAxis(QCPAxis& drawn, const ChartAxis& axis) const
    {
        const bool isKey = &drawn == m_keys;
        const bool listsRows = isKey && isSideways();
        drawn.setTicker(QSharedPointer<Ticker>::create(axis, drawn, m_theme));
        drawn.setLabel(listsRows ? QString() : axis.title);
        drawn.setLabelFont(m_theme.font(TextRole::Caption));
        drawn.setLabelColor(m_theme.secondaryText);
        drawn.setLabelPadding(Theme::gap);
        drawn.setTickLabelFont(m_theme.font(listsRows ? TextRole::Body : TextRole::Secondary));
        drawn.setTickLabelColor(listsRows ? m_theme.text : m_theme.secondaryText);
        drawn.setTickLabelPadding(Theme::gap);
        drawn.setBasePen(isKey ? QPen(m_theme.edge) : QPen(Qt::NoPen));
        drawn.setTickPen(Qt::NoPen);
        drawn.setSubTicks(false);
        drawn.setRangeReversed(listsRows);
        drawn.grid()->setVisible(!isKey);
        drawn.grid()->setPen(QPen(m_theme.hairline));
        drawn.grid()->setZeroLinePen(Qt::NoPen);
    }

    void fitRanges() const
    {
        const bool fromZero = m_chart.kind != Chart::Kind::Lines;
        std::vector<double> keys(m_positions.begin(), m_positions.end());
        std::vector<double> values(fromZero ? 1 : 0, 0.0);
        for (const ChartSeries& series : m_chart.series) {
            for (const ChartPoint& point : series.points) {
                values.push_back(point.y);
                if (point.band)
                    values.insert(values.end(), {point.band->low, point.band->high});
            }
        }
        if (m_chart.level)
            values.push_back(*m_chart.level);

        const QCPRange across = extent(keys, m_chart.x);
        const double side = fromZero ? pitch() * 0.6 : (across.size() == 0 ? 1 : across.size() * 0.02);
        // A few rows keep to the top, rather than growing into slabs.
        const double below = isSideways() ? std::max(0.0, 5 - across.size()) : 0;
        m_keys->setRange(across.lower - side, across.upper + side + below);

        const QCPRange up = extent(values, m_chart.y);
        const double size = up.size() == 0 ? 1 : up.size();
        const double under = fromZero && up.lower == 0 ? 0 : size * 0.04;
        m_values->setRange(up.lower - under, up.lower + size + (size * (isSideways() ? 0.22 : 0.05)));
    }

    static QCPRange extent(std::vector<double> values, const ChartAxis& axis)
    {
        for (const std::optional<double>& bound : {axis.least, axis.most}) {
            if (bound)
                values.push_back(*bound);
        }
        return values.empty() ? QCPRange(0, 1) : QCPRange(std::ranges::min(values), std::ranges::max(values));
    }

    QCPAbstractPlottable* line(qsizetype index) const
    {
        using Marker = QCPScatterStyle;
        constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
        constexpr std::array markers{Marker::ssCircle, Marker::ssSquare, Marker::ssTriangle,
                                     Marker::ssDiamond, Marker::ssTriangleInverted};
        constexpr qsizetype mostMarkers = 45;
        const QColor ink = inkOf(index, m_theme);
        const QList<ChartPoint>& points = m_chart.series[index].points;
        QCPGraph* low = m_plot.addGraph(m_keys, m_values);
        QCPGraph* high = m_plot.addGraph(m_keys, m_values);
        QCPGraph* graph = m_plot.addGraph(m_keys, m_values);
        for (const ChartPoint& point : points) {
            graph->addData(point.x, point.y);
            if (point.band) {
                low->addData(point.x, point.band->low);
                high->addData(point.x, point.band->high);
            }
        }
        const auto style = static_cast<std::size_t>(index);
        const Qt::PenStyle dash = dashes.at(style % dashes.size());
        low->setPen(QPen(translucent(ink, 0.4F), 1, dash));
        high->setPen(low->pen());
        high->setBrush(translucent(ink, 0.14F));
        high->setChannelFillGraph(low);
        graph->setPen(QPen(ink, 2, dash, Qt::FlatCap, Qt::RoundJoin));
        if (points.size() <= mostMarkers)
            graph->setScatterStyle(Marker(markers.at(style % markers.size()), QPen(ink, 1.5),
                                          index == 0 ? ink : m_theme.card, m_theme.scaled(6)));
        return graph;
    }

    QCPAbstractPlottable* bars(qsizetype index) const
    {
        constexpr std::array hatchings{Qt::SolidPattern, Qt::BDiagPattern, Qt::Dense6Pattern,
                                       Qt::FDiagPattern, Qt::DiagCrossPattern};
        const QColor ink = inkOf(index, m_theme);
        const auto count = static_cast<double>(m_chart.series.size());
        const double width = pitch() * (isSideways() && count == 1 ? 0.6 : 0.76) / count;
        const double shift = width * (static_cast<double>(index) - ((count - 1) / 2));
        auto* drawn = new QCPBars(m_keys, m_values);
        drawn->setWidth(width * (count > 1 ? 0.88 : 1));
        drawn->setPen(QPen(ink));
        drawn->setBrush(QBrush(ink, hatchings.at(static_cast<std::size_t>(index) % hatchings.size())));
        drawn->setAntialiased(false);
        auto* whiskers = new QCPErrorBars(m_keys, m_values);
        whiskers->setDataPlottable(drawn);
        whiskers->setPen(QPen(m_theme.text));
        whiskers->setSymbolGap(0);
        whiskers->setWhiskerWidth(m_theme.scaled(6));
        bool banded = false;
        for (const ChartPoint& point : m_chart.series[index].points) {
            const ChartPoint::Band band = point.band.value_or(ChartPoint::Band{point.y, point.y});
            banded = banded || point.band;
            drawn->addData(point.x + shift, point.y);
            whiskers->addData(point.y - band.low, band.high - point.y);
            if (isSideways())
                labelRow(point, {std::max(band.high, 0.0), point.x + shift});
        }
        whiskers->setVisible(banded && m_positions.size() <= 60);
        return drawn;
    }

    void labelRow(const ChartPoint& point, QPointF end) const
    {
        auto* label = new QCPItemText(&m_plot);
        const QString value = m_chart.y.text(point.y);
        label->setText(point.remark.isEmpty() ? value : value + "   " + point.remark);
        label->setFont(m_theme.font(TextRole::Caption));
        label->setColor(m_theme.text);
        label->setBrush(m_theme.card);
        label->setPadding({Theme::smallGap, 0, Theme::smallGap, 0});
        label->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        auto* tip = new QCPItemTracer(&m_plot);
        tip->setVisible(false);
        tip->position->setCoords(end);
        label->position->setParentAnchor(tip->position);
        label->position->setCoords(Theme::smallGap, 0);
        label->setClipToAxisRect(false);
    }

    void ruleLevel(double level) const
    {
        auto* rule = new QCPItemStraightLine(&m_plot);
        rule->point1->setAxes(m_keys, m_values);
        rule->point2->setAxes(m_keys, m_values);
        rule->point1->setCoords(0, level);
        rule->point2->setCoords(1, level);
        rule->setPen(QPen(m_theme.text, 1, Qt::DashLine));
    }

    void arrangeLegend() const
    {
        QCPLegend& legend = *m_plot.legend;
        const bool shown = legend.itemCount() > 0;
        legend.setVisible(shown);
        legend.setFont(m_theme.font(TextRole::Secondary));
        legend.setTextColor(m_theme.text);
        legend.setIconSize(m_theme.scaled(26), m_theme.scaled(12));
        legend.setMargins({0, shown ? Theme::smallGap : 0, 0, 0});
        legend.setWrap(std::max(2, m_plot.width() / m_theme.scaled(170)));
        legend.setFillOrder(QCPLayoutGrid::foColumnsFirst);
    }

    QCustomPlot& m_plot;
    const Chart& m_chart;
    const Theme& m_theme;
    QList<double> m_positions;
    QCPAxis* m_keys;
    QCPAxis* m_values;
};

/// Puts the legend under the axes, where it covers nothing.
void layOut(QCustomPlot& plot)
{
    constexpr double slight = 0.001;
    plot.setAutoAddPlottableToLegend(false);
    plot.axisRect()->setMinimumMargins({0, Theme::gap, Theme::gap, 0});
    auto* foot = new QCPLayoutGrid;
    plot.plotLayout()->addElement(1, 0, foot);
    plot.plotLayout()->setRowSpacing(0);
    plot.plotLayout()->setRowStretchFactor(1, slight);
    foot->addElement(0, 0, plot.legend);
    foot->addElement(0, 1, new QCPLayoutElement(&plot));
    foot->setColumnStretchFactor(0, slight);
    plot.legend->setBorderPen(Qt::NoPen);
    plot.legend->setBrush(Qt::NoBrush);
    plot.legend->setColumnSpacing(Theme::gutter);
}

QSize pageSizeOf(const Chart& chart)
{
    const qsizetype rows =
        chart.kind == Chart::Kind::Rows ? chart.positions().size() * chart.series.size() : 0;
    return {960, static_cast<int>(std::clamp<qsizetype>(160 + (rows * 22), 560, 4000))};
}

void paintPage(QCPPainter& painter, const Chart& chart)
{
    const Theme theme = Theme::light();
    const QRect page(QPoint(), pageSizeOf(chart));
    const int margin = 2 * Theme::gutter;
    const QRect inside = page.adjusted(margin, Theme::gutter, -margin, -Theme::gutter);
    QCustomPlot plot;
    layOut(plot);
    plot.resize(inside.size() - QSize(0, 2 * margin));
    Drawing(plot, chart, theme).draw();

    painter.fillRect(page, theme.card);
    painter.setPen(theme.text);
    painter.setFont(theme.font(TextRole::PanelTitle));
    painter.drawText(inside, Qt::AlignTop | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(chart.title, Qt::ElideRight, inside.width()));
    painter.setPen(theme.secondaryText);
    painter.setFont(theme.font(TextRole::Secondary));
    painter.drawText(inside, Qt::AlignBottom | Qt::TextWordWrap, chart.footnote);
    painter.translate(inside.left(), inside.top() + margin - Theme::smallGap);
    // The ticks depend on the size of the axes, which is known only after a first layout.
    plot.setViewport(plot.rect());
    plot.replot();
    plot.toPainter(&painter, plot.width(), plot.height());
}

} // namespace

Plot::Plot(QWidget* parent) : QWidget(parent), m_plot(new QCustomPlot)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setLayout(vbox({m_plot}));
    m_plot->setFocusPolicy(Qt::NoFocus);
    layOut(*m_plot);
    connect(m_plot, &QCustomPlot::afterLayout, this, [this] {
        if (const QSize size = m_plot->axisRect()->outerRect().size(); std::exchange(m_room, size) != size)
            m_plot->replot(QCustomPlot::rpQueuedReplot);
    });
}

void Plot::draw(const Chart& chart, const Theme& theme)
{
    m_theme = theme;
    m_sideways = chart.kind == Chart::Kind::Rows;
    Drawing(*m_plot, chart, theme).draw();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

double Plot::positionAt(QPoint point) const
{
    return m_sideways ? m_plot->yAxis->pixelToCoord(point.y()) : m_plot->xAxis->pixelToCoord(point.x());
}

void Plot::showReading(double position, const QString& text)
{
    QCPLayer* overlay = m_plot->layer("overlay");
    for (int index = m_plot->itemCount() - 1; index >= 0; --index) {
        if (m_plot->item(index)->layer() == overlay)
            m_plot->removeItem(index);
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
    if (text.isEmpty())
        return;

    const QRectF area = m_plot->axisRect()->rect();
    const double pixel = (m_sideways ? m_plot->yAxis : m_plot->xAxis)->coordToPixel(position);
    const QPointF from = m_sideways ? QPointF(area.right(), pixel) : QPointF(pixel, area.top());
    auto* guide = new QCPItemStraightLine(m_plot);
    guide->setLayer(overlay);
    guide->setPen(QPen(m_theme.arrow, 1, Qt::DotLine));
    guide->point1->setType(QCPItemPosition::ptAbsolute);
    guide->point2->setType(QCPItemPosition::ptAbsolute);
    guide->point1->setCoords(from);
    guide->point2->setCoords(from + (m_sideways ? QPointF(1, 0) : QPointF(0, 1)));

    auto* label = new QCPItemText(m_plot);
    label->setLayer(overlay);
    label->setClipToAxisRect(false);
    label->setText(text);
    label->setFont(m_theme.font(TextRole::Secondary));
    label->setColor(m_theme.text);
    label->setBrush(m_theme.panel);
    label->setPen(QPen(m_theme.edge));
    label->setPadding({Theme::gap, Theme::smallGap, Theme::gap, Theme::smallGap});
    label->setTextAlignment(Qt::AlignLeft);
    label->setPositionAlignment(Qt::AlignLeft | Qt::AlignTop);
    const QSizeF size =
        QFontMetricsF(label->font()).size(0, text) + QSizeF(2 * Theme::gap, 2 * Theme::smallGap);
    QPointF corner = from + QPointF(Theme::gap, m_sideways ? Theme::gutter : 0);
    if (corner.x() + size.width() > area.right())
        corner.setX(std::max(0.0, from.x() - Theme::gap - size.width()));
    if (m_sideways && corner.y() + size.height() > area.bottom())
        corner.setY(from.y() - Theme::gutter - size.height());
    label->position->setType(QCPItemPosition::ptAbsolute);
    label->position->setCoords(corner);
}

QByteArray Plot::pngOf(const Chart& chart)
{
    constexpr int sharpness = 2;
    QImage image(pageSizeOf(chart) * sharpness, QImage::Format_RGB32);
    QCPPainter painter(&image);
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.scale(sharpness, sharpness);
    paintPage(painter, chart);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray Plot::pdfOf(const Chart& chart)
{
    constexpr int pixelsPerInch = 96;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(chart.title);
    writer.setResolution(pixelsPerInch);
    writer.setPageSize(
        QPageSize(QSizeF(pageSizeOf(chart)) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QCPPainter painter(&writer);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    paintPage(painter, chart);
    painter.end();
    return buffer.data();
}

} // namespace clockmaker
