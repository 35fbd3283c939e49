#include "editor/campaign/panels/panels.h"
#include "editor/document/open_game.h"
#include "editor/kit/charts/chart.h"
#include "editor/kit/charts/chart_view.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"

#include <QComboBox>
#include <QMenu>
#include <QTimer>

#include <algorithm>
#include <chrono>

namespace clockmaker::campaign {
namespace {

constexpr qsizetype recentTurns = 16;
constexpr int widestChoice = 160;
constexpr std::chrono::milliseconds readingSlice{15};

/// The two pairs whose levels have moved most.
QList<CampaignController::Pair> liveliestPairs(const Relations& relations,
                                               const QList<Timeline::Sample>& samples)
{
    QList<std::pair<Value, CampaignController::Pair>> ranked;
    for (qsizetype first = 0; first < relations.parties.size(); ++first) {
        for (qsizetype second = first + 1; second < relations.parties.size(); ++second) {
            const Value record = relations.tie(first, second).record;
            Value moved = 0;
            for (qsizetype index = 1; index < samples.size(); ++index) {
                const Value before = samples[index - 1].levels.value(record, none);
                const Value after = samples[index].levels.value(record, none);
                moved += before == none || after == none || before == after ? 0 : 1;
            }
            ranked.append({-moved, {relations.parties[first].record, relations.parties[second].record}});
        }
    }
    std::ranges::sort(ranked);
    QList<CampaignController::Pair> pairs;
    for (const auto& each : ranked.mid(0, 2))
        pairs << each.second;
    return pairs;
}

void addPoint(ChartSeries& series, Value x, Value y)
{
    if (x != none && y != none)
        series.points.append({static_cast<double>(x), static_cast<double>(y)});
}

class HistoryPanel : public PanelCard {
    Q_DECLARE_TR_FUNCTIONS(clockmaker::campaign::HistoryPanel)

public:
    HistoryPanel(CampaignController& controller, const QString& title)
        : PanelCard(title, 256), m_controller(controller), m_choice(new QComboBox),
          m_everyTurn(new QAction(tr("Show every turn"), this)), m_chart(new ChartView)
    {
        const BoundPage& page = controller.page();
        if (page.lacking(DashboardPanel::Kind::Matrix).isEmpty())
            m_choice->addItem(tr("Levels of two pairs"), Levels);
        QStringList trends;
        for (const BoundRole& trend : page.all(Role::Trend))
            trends << trend.label;
        if (!trends.isEmpty())
            m_choice->addItem(trends.join(", "), Trends);
        if (page.find(Role::LogTurn))
            m_choice->addItem(controller.pageValues().label(Role::Log), Log);

        m_choice->setAccessibleName(tr("What to chart"));
        m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_everyTurn->setCheckable(true);
        auto* more = new Button(tr("More for this chart"), Button::Look::Icon, "more");
        heading().addControls({m_choice, more});
        if (m_choice->count() < 2) {
            m_choice->hide();
            heading().setRemark(m_choice->currentText());
        }
        add({{vbox({m_chart}, 0, {Theme::gap, 0, Theme::gap, Theme::smallGap}), 1}});

        connect(more, &Button::clicked, this, [this, more] {
            QMenu* menu = temporaryMenu(this);
            menu->addAction(m_everyTurn);
            menu->addSeparator();
            menu->addActions(m_chart->exportMenu()->actions());
            menu->popup(pointUnder(more));
        });
        m_readMore.setSingleShot(true);
        m_readMore.callOnTimeout(this, [this] {
            // While hidden, or during autoplay, the controller does not follow the game.
            if (isVisible() && isEnabled())
                present();
        });
        connect(m_chart, &ChartView::told, &controller.openGame(), &OpenGame::told);
        connect(m_everyTurn, &QAction::toggled, this, &HistoryPanel::present);
        connect(m_choice, &QComboBox::currentIndexChanged, this, &HistoryPanel::present);
        connect(&controller, &CampaignController::pairChosen, this,
                [this] { m_choice->currentIndex() == 0 ? present() : m_choice->setCurrentIndex(0); });
        controller.keepShowing(this, [this] { present(); });
    }

private:
    /// The data of each choice.
    enum Subject { Levels, Trends, Log };

    void present()
    {
        if (m_choice->count() == 0)
            return;
        const Subject subject = static_cast<Subject>(m_choice->currentData().toInt());
        Chart chart = subject == Log ? logChart() : turnChart(subject);
        chart.title = m_choice->currentText();
        if (subject == Levels) {
            // A lone line has no legend, so the heading names it.
            chart.title = chart.series.size() == 1 ? chart.series.first().name : tr("Levels of two pairs");
            const int room = currentTheme().scaled(widestChoice);
            m_choice->setItemText(m_choice->currentIndex(),
                                  m_choice->fontMetrics().elidedText(chart.title, Qt::ElideMiddle, room));
            if (m_choice->count() < 2)
                heading().setRemark(m_choice->currentText());
        }
        m_chart->setChart(chart);
    }

    Chart turnChart(Subject subject)
    {
        const qsizetype last = m_controller.moment();
        const qsizetype first = m_everyTurn->isChecked() ? 0 : std::max<qsizetype>(0, last - recentTurns);
        const QList<Timeline::Sample> samples =
            m_controller.timeline().samples(first, last, QDeadlineTimer(readingSlice));
        if (samples.size() <= last - first)
            m_readMore.start();

        Chart chart{.x = {.names = {{0, tr("Start")}}}, .y = {.least = 0, .most = 1}};
        if (subject == Levels) {
            addLevels(chart, samples);
            return chart;
        }
        for (const BoundRole& trend : m_controller.page().all(Role::Trend)) {
            ChartSeries series{trend.label};
            for (const Timeline::Sample& sample : samples)
                addPoint(series, sample.turn, sample.trends.value(chart.series.size(), none));
            chart.series << series;
        }
        return chart;
    }

    void addLevels(Chart& chart, const QList<Timeline::Sample>& samples)
    {
        const PageValues& pageValues = m_controller.pageValues();
        const LevelScale scale = m_controller.relations().scale;
        chart.y = {.least = static_cast<double>(scale.least), .most = static_cast<double>(scale.most)};
        for (const Value end : {scale.least, scale.most})
            chart.y.names.insert(static_cast<double>(end),
                                 (scale.nameOf(end) + u' ' + QString::number(end)).trimmed());
        for (const auto& [first, second] : m_controller.chosenPairs().isEmpty()
                                               ? liveliestPairs(m_controller.relations(), samples)
                                               : m_controller.chosenPairs()) {
            ChartSeries series{pageValues.name(Role::Parties, first) + u'–' +
                               pageValues.name(Role::Parties, second)};
            for (const Timeline::Sample& sample : samples)
                addPoint(series, sample.turn, sample.levels.value(pageValues.pair(first, second), none));
            chart.series << series;
        }
    }

    Chart logChart() const
    {
        const PageValues& pageValues = m_controller.pageValues();
        QList<Value> records = pageValues.records(Role::Log);
        std::ranges::stable_sort(
            records, {}, [&pageValues](Value record) { return pageValues.number(Role::LogTurn, record); });
        Chart chart{.x = {.title = pageValues.label(Role::LogTurn), .least = 1, .most = 4},
                    .y = {.least = 0, .most = 4}};
        for (const BoundRole& each : pageValues.page().all(Role::LogSeries)) {
            ChartSeries series{each.label};
            for (const Value record : std::as_const(records))
                addPoint(series, pageValues.value(Role::LogTurn, record), pageValues.value(each, record));
            chart.series << series;
        }
        return chart;
    }

    CampaignController& m_controller;
    QComboBox* m_choice;
    QAction* m_everyTurn;
    ChartView* m_chart;
    QTimer m_readMore;
};

} // namespace

PanelCard* newHistoryPanel(CampaignController& controller, const QString& title)
{
    return new HistoryPanel(controller, title);
}

} // namespace clockmaker::campaign
