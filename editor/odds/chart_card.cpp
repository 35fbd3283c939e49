#include "editor/odds/chart_card.h"

#include "core/odds/odds_wording.h"
#include "core/render/theme/painting.h"
#include "editor/kit/charts/chart_view.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/kit/widgets/surface.h"

#include <QComboBox>
#include <QPainter>
#include <QScrollArea>

namespace clockmaker {

/// A measure of a pair sheet as a matrix, with the figure in each cell and a shade to match.
class PairGrid : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(clockmaker::PairGrid)

public:
    PairGrid()
    {
        setAccessibleName(tr("Pairs"));
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    }

    /// Returns false if the odds are not of pairs, or there are too many. `axis` formats the figures.
    bool showOdds(const SourceOdds& source, const ChartAxis& axis)
    {
        constexpr qsizetype mostNames = 8;
        const odds::Experiment& experiment = *source.experiment;
        const int table = experiment.measuredValues.empty() ? -1 : experiment.measuredValues.front().table;
        if (table < 0 || experiment.compiled->program.tables[table].of < 0)
            return false;
        const engine::TableLayout& layout = experiment.compiled->program.tables[table];
        const Type member{Type::Kind::Record, layout.of};
        const QList<engine::Value> members = possibleValues(experiment.words(), member);
        if (members.size() > mostNames)
            return false;
        m_names.clear();
        for (const engine::Value record : members)
            m_names << displayValue(experiment.words(), member, record);

        m_cells.clear();
        const bool isChance = axis.scale == ChartAxis::Scale::Percent;
        QList<double> values(isChance ? 1 : 0, 0);
        for (qsizetype index = 0; index < source.odds.measures.size(); ++index) {
            const std::optional<odds::Figure>& average = source.odds.measures[index].average;
            if (!average)
                continue;
            const auto side = [&](int column) {
                return members.indexOf(
                    experiment.start.tables[table].cell(experiment.measuredValues[index].record, column));
            };
            const Cell cell{axis.text(average->value), average->value};
            m_cells.insert({side(engine::RecordTable::First), side(engine::RecordTable::Second)}, cell);
            if (layout.kind == engine::TableLayout::Kind::Symmetric)
                m_cells.insert({side(engine::RecordTable::Second), side(engine::RecordTable::First)}, cell);
            values << average->value;
        }
        if (m_cells.isEmpty())
            return false;
        const auto [least, most] = std::ranges::minmax(values);
        for (Cell& cell : m_cells)
            cell.shade = most > least ? (cell.shade - least) / (most - least) : 0;
        updateGeometry();
        update();
        return true;
    }

    QSize sizeHint() const override
    {
        return (cellSize() * static_cast<int>(m_names.size())) +
               QSize(nameWidth(), currentTheme().rowHeight());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        const QSize size = cellSize();
        const QPoint corner(nameWidth(), theme.rowHeight());
        for (int row = 0; row < m_names.size(); ++row) {
            const int top = corner.y() + (row * size.height());
            paintLine(painter, {0, top, corner.x() - Theme::gap, size.height()}, m_names[row],
                      theme.font(TextRole::Control), theme.text);
            paintLine(painter,
                      {corner.x() + (row * size.width()) + 2, 0, size.width() - Theme::smallGap, corner.y()},
                      m_names[row], theme.font(TextRole::Small), theme.secondaryText, Qt::AlignHCenter);
            for (int column = 0; column < m_names.size(); ++column) {
                const QRect area =
                    QRect({corner.x() + (column * size.width()), top}, size).adjusted(2, 2, -2, -2);
                const auto cell = m_cells.constFind({row, column});
                if (cell == m_cells.cend()) {
                    paintLine(painter, area, "–", theme.font(), theme.disabledText, Qt::AlignHCenter);
                    continue;
                }
                // The middle shades are left out, since neither light nor dark figures can be read on them.
                const bool isStrong = cell->shade > 0.66;
                QColor fill = theme.accent.ink;
                fill.setAlphaF(
                    static_cast<float>(isStrong ? 0.55 + (0.45 * cell->shade) : 0.06 + (0.5 * cell->shade)));
                paintBox(painter, area, Theme::controlRadius, fill);
                paintLine(painter, area, cell->text,
                          theme.font(isStrong ? TextRole::Badge : TextRole::Secondary),
                          isStrong ? theme.onAccent : theme.text, Qt::AlignHCenter);
            }
        }
    }

private:
    struct Cell {
        QString text;
        double shade = 0;
    };

    int nameWidth() const
    {
        int widest = 0;
        for (const QString& name : m_names)
            widest = std::max(widest, textWidth(name, currentTheme().font(TextRole::Control)));
        return std::min(widest, currentTheme().scaled(110)) + Theme::gap;
    }

    QSize cellSize() const
    {
        return {currentTheme().scaled(m_names.size() > 6 ? 50 : 58),
                currentTheme().scaled(m_names.size() > 6 ? 38 : 48)};
    }

    QStringList m_names;
    QHash<std::pair<qsizetype, qsizetype>, Cell> m_cells;
};

ChartCard::ChartCard(QWidget* parent)
    : Card(parent), m_heading(new SectionHeading({}, TextRole::PanelTitle)), m_accumulation(new QComboBox),
      m_export(new Button(tr("Export"), Button::Look::Outline, "export")), m_error(new InlineMessage),
      m_headline(paragraph({}, TextRole::Row)), m_grid(new PairGrid), m_view(new ChartView)
{
    m_accumulation->setAccessibleName(tr("Chance shown"));
    m_accumulation->addItems({tr("Exactly"), tr("At least"), tr("At most")});
    connect(m_accumulation, &QComboBox::currentIndexChanged, this, &ChartCard::draw);
    m_export->setMenu(m_view->exportMenu());
    m_heading->addControls({m_accumulation, m_export});
    add({m_heading,
         m_error,
         m_headline,
         Space{Theme::smallGap},
         {hbox({m_grid, {scrolling(m_view), 1}}, Theme::gutter), 1}});
    draw();
}

void ChartCard::showReport(const OddsReport& report)
{
    m_report = report;
    draw();
}

void ChartCard::draw()
{
    const Chart chart = chartOfReport(m_report, static_cast<Accumulation>(m_accumulation->currentIndex()));
    const bool isDrawn = !chart.series.isEmpty();
    const SourceOdds* first = m_report.sources.isEmpty() ? nullptr : &m_report.sources.constFirst();
    const QString waiting = m_report.done < 1 ? tr("Working it out…") : tr("Nothing to show yet");
    m_heading->setTitle(chart.title.isEmpty() ? waiting
                                              : fontMetrics().elidedText(chart.title, Qt::ElideRight,
                                                                         currentTheme().scaled(380)));
    m_heading->setRemark(first ? odds::scenarioText(*first->experiment) : QString());
    const bool isSpread = m_report.analysis.view == Analysis::View::Spread && chart.kind == Chart::Kind::Bars;
    m_accumulation->setVisible(isDrawn && (isSpread || !m_report.dice.isEmpty()));
    m_export->setEnabled(isDrawn);
    m_error->showMessage(m_report.error, isDrawn ? Tone::Caution : Tone::Trouble);
    m_headline->setText(headlineOf(m_report, chart));
    m_grid->setVisible(first && m_report.analysis.view == Analysis::View::Records &&
                       m_grid->showOdds(*first, chart.y));
    m_view->setChart(chart);
    m_view->setVisible(isDrawn);
}

} // namespace clockmaker
