#include "editor/kit/charts/chart_view.h"

#include "core/storage/file_writing.h"
#include "editor/kit/charts/plot.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/file_choice.h"
#include "editor/kit/widgets/keyboard_focus.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/layout.h"

#include <QContextMenuEvent>
#include <QDir>
#include <QMenu>

#include <algorithm>

namespace clockmaker {

ChartView::ChartView(QWidget* parent) : QWidget(parent), m_plot(new Plot), m_exportMenu(new QMenu(this))
{
    setLayout(vbox({m_plot}));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    addFocusRing(this);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    const auto offer = [this](const QString& text, const QString& ending, const QString& kind) {
        m_exportMenu->addAction(text, this, [this, ending, kind] { askAndExport(ending, kind); });
    };
    offer(tr("Export as a picture (PNG)…"), "png", tr("Pictures"));
    offer(tr("Export as a page (PDF)…"), "pdf", tr("PDF documents"));
    offer(tr("Export as a table (CSV)…"), "csv", tr("Tables"));
    followTheme(this, [this](const Theme& theme) { m_plot->draw(m_chart, theme); });
}

void ChartView::setChart(const Chart& chart)
{
    m_chart = chart;
    const QList<double> old = std::exchange(m_positions, chart.positions());
    setAccessibleName(chart.title);
    m_plot->draw(m_chart, currentTheme());
    point(m_positions == old ? m_pointed : -1);
    updateGeometry();
}

Failure ChartView::exportTo(const QString& path) const
{
    const QString ending = QFileInfo(path).suffix().toLower();
    // Without the byte order mark, spreadsheets take the text for their local encoding.
    if (ending == u"csv")
        return writeFileBytes(path, (QChar(QChar::ByteOrderMark) + csvOf(m_chart)).toUtf8());
    if (ending == u"pdf" || ending == u"png")
        return writeFileBytes(path, ending == u"pdf" ? Plot::pdfOf(m_chart) : Plot::pngOf(m_chart));
    return Error{tr("A chart can be exported as .png, .pdf or .csv."), path};
}

void ChartView::askAndExport(const QString& ending, const QString& kind)
{
    const QString path = askWhereToSave(
        this, {.title = tr("Export the chart"), .name = m_chart.title, .kinds = {{kind, {ending}}}});
    if (path.isEmpty())
        return;
    const Failure failure = exportTo(path);
    emit told(failure ? failure->toString() : tr("Exported to %1.").arg(QDir::toNativeSeparators(path)));
}

QString ChartView::reading() const
{
    return m_pointed < 0 ? QString() : m_chart.readingAt(m_positions[m_pointed]);
}

void ChartView::point(qsizetype index)
{
    m_pointed = index;
    setAccessibleDescription(reading());
    m_plot->showReading(m_positions.value(index), reading());
}

QSize ChartView::sizeHint() const
{
    return minimumSizeHint().expandedTo({currentTheme().scaled(320), currentTheme().scaled(200)});
}

QSize ChartView::minimumSizeHint() const
{
    constexpr qsizetype mostRows = 200;
    const qsizetype rows = m_chart.kind == Chart::Kind::Rows ? std::min(m_positions.size(), mostRows) : 0;
    const auto height = static_cast<int>(rows * (4 + (16 * m_chart.series.size())));
    return {currentTheme().scaled(200), currentTheme().scaled(std::max(120, height + 70))};
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    const double position = m_plot->positionAt(event->position().toPoint());
    const auto nearest =
        std::ranges::min_element(m_positions, {}, [position](double x) { return std::abs(x - position); });
    if (nearest != m_positions.end() && nearest - m_positions.begin() != m_pointed)
        point(nearest - m_positions.begin());
}

void ChartView::leaveEvent(QEvent* /*event*/)
{
    point(-1);
}

void ChartView::focusOutEvent(QFocusEvent* /*event*/)
{
    point(-1);
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    const QPoint way = directionOfKey(event->key());
    if (!way.isNull() && !m_positions.isEmpty())
        point(std::clamp<qsizetype>(m_pointed + way.x() + way.y(), 0, m_positions.size() - 1));
    else
        QWidget::keyPressEvent(event);
}

void ChartView::contextMenuEvent(QContextMenuEvent* event)
{
    m_exportMenu->popup(event->globalPos());
}

} // namespace clockmaker
