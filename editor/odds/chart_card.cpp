#include "editor/odds/chart_card.h"

#include "core/odds/odds_wording.h"
#include "editor/kit/charts/chart_view.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/present_theme.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/kit/widgets/surface.h"
#include "editor/odds/pair_grid.h"
#include "editor/odds/report_headline.h"

#include <QComboBox>
#include <QScrollArea>

namespace clockmaker {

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
                                                                         presentTheme().scaled(380)));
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
