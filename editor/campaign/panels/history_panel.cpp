#include "editor/campaign/panels/panels.h"
#include "editor/document/open_game.h"
#include "editor/kit/charts/chart.h"
#include "editor/kit/charts/chart_view.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/present_theme.h"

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
QList<Desk::Pair> liveliestPairs(const Relations& relations, const QList<Timeline::Sample>& samples)
{
    QList<std::pair<Value, Desk::Pair>> ranked;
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
    QList<Desk::Pair> pairs;
    for (const auto& each : ranked.mid(0, 2))
        pairs << each.second;
    return pairs;
}

void addPoint(ChartSeries& series, Value x, Value y, const QString& remark = {})
{
    if (x != none && y != none)
        series.points.append({static_cast<double>(x), static_cast<double>(y), {}, remark});
}

class HistoryPanel : public PanelCard {
    Q_DECLARE_TR_FUNCTIONS(clockmaker::campaign::HistoryPanel)

public:
    HistoryPanel(Desk& desk, const QString& title)
        : PanelCard(title, 256), m_desk(desk), m_choice(new QComboBox),
          m_everyTurn(new QAction(tr("Show every turn"), this)), m_chart(new ChartView)
    {
        const BoundPage& page = desk.reading().page();
        const auto offer = [this](Subject subject, const QString& words) {
            m_subjects << subject;
            m_choice->addItem(words);
        };
        if (page.lacking(DashboardPanel::Kind::Matrix).isEmpty())
            offer(Subject::Levels, tr("Levels of two pairs"));
        QStringList trends;
        for (const QList<BoundRole> bound = page.all(Role::Trend); const BoundRole& trend : bound)
            trends << trend.label;
        if (!trends.isEmpty())
            offer(Subject::Trends, trends.join(", "));
        if (page.find(Role::LogTurn))
            offer(Subject::Log, desk.reading().label(Role::Log));

        m_choice->setAccessibleName(tr("What to chart"));
        m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_everyTurn->setCheckable(true);
        auto* more = new Button(tr("More for this chart"), Button::Look::Icon, "more");
        heading().addControls({m_choice, more});
        if (m_subjects.size() < 2) {
            m_choice->hide();
            heading().setRemark(m_choice->currentText());
        }
        add({{vbox({m_chart}, 0, {Theme::gap, 0, Theme::gap, Theme::smallGap}), 1}});

        connect(more, &Button::clicked, this, [this, more] {
            QMenu* menu = passingMenu(this);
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
        connect(m_chart, &ChartView::told, &desk.openGame(), &OpenGame::told);
        connect(m_everyTurn, &QAction::toggled, this, &HistoryPanel::present);
        connect(m_choice, &QComboBox::currentIndexChanged, this, &HistoryPanel::present);
        connect(&desk, &Desk::changed, this, &HistoryPanel::present);
        connect(&desk, &Desk::pairChosen, this,
                [this] { m_choice->currentIndex() == 0 ? present() : m_choice->setCurrentIndex(0); });
        present();
    }

private:
    enum class Subject { Levels, Trends, Log };

    void present()
    {
        if (m_subjects.isEmpty())
            return;
        const Subject subject = m_subjects[m_choice->currentIndex()];
        Chart chart = subject == Subject::Log ? logChart() : turnChart(subject);
        chart.title = m_choice->currentText();
        if (subject == Subject::Levels) {
            // A lone line has no legend, so the heading names it.
            chart.title = chart.series.size() == 1 ? chart.series.first().name : tr("Levels of two pairs");
            const int room = presentTheme().scaled(widestChoice);
            m_choice->setItemText(m_choice->currentIndex(),
                                  m_choice->fontMetrics().elidedText(chart.title, Qt::ElideMiddle, room));
            if (m_subjects.size() < 2)
                heading().setRemark(m_choice->currentText());
        }
        m_chart->setChart(chart);
    }

    Chart turnChart(Subject subject)
    {
        const qsizetype last = m_desk.moment();
        const qsizetype first = m_everyTurn->isChecked() ? 0 : std::max<qsizetype>(0, last - recentTurns);
        const QList<Timeline::Sample> samples =
            m_desk.timeline().samples(first, last, QDeadlineTimer(readingSlice));
        if (samples.size() <= last - first)
            m_readMore.start();

        Chart chart{.x = {.names = {{0, tr("Start")}}}, .y = {.least = 0, .most = 1}};
        if (subject == Subject::Levels) {
            addLevels(chart, samples);
            return chart;
        }
        for (const QList<BoundRole> trends = m_desk.reading().page().all(Role::Trend);
             const BoundRole& trend : trends) {
            ChartSeries series{trend.label};
            for (const Timeline::Sample& sample : samples)
                addPoint(series, sample.turn, sample.trends.value(chart.series.size(), none));
            chart.series << series;
        }
        return chart;
    }

    void addLevels(Chart& chart, const QList<Timeline::Sample>& samples)
    {
        const Reading& reading = m_desk.reading();
        const LevelScale scale = m_desk.relations().scale;
        chart.y = {.least = static_cast<double>(scale.least), .most = static_cast<double>(scale.most)};
        for (const Value end : {scale.least, scale.most})
            chart.y.names.insert(static_cast<double>(end),
                                 (scale.nameOf(end) + u' ' + QString::number(end)).trimmed());
        for (const auto& [first, second] : m_desk.chosenPairs().isEmpty()
                                               ? liveliestPairs(m_desk.relations(), samples)
                                               : m_desk.chosenPairs()) {
            ChartSeries series{reading.name(Role::Parties, first) + u'–' +
                               reading.name(Role::Parties, second)};
            for (const Timeline::Sample& sample : samples)
                addPoint(series, sample.turn, sample.levels.value(reading.pair(first, second), none));
            chart.series << series;
        }
    }

    Chart logChart() const
    {
        const Reading& reading = m_desk.reading();
        QList<Value> records = reading.records(Role::Log);
        std::ranges::stable_sort(records, {},
                                 [&reading](Value record) { return reading.number(Role::LogTurn, record); });
        Chart chart{.x = {.title = reading.label(Role::LogTurn), .least = 1, .most = 4},
                    .y = {.least = 0, .most = 4}};
        for (const QList<BoundRole> bound = reading.page().all(Role::LogSeries);
             const BoundRole& each : bound) {
            ChartSeries series{each.label};
            for (const Value record : std::as_const(records))
                addPoint(series, reading.value(Role::LogTurn, record), reading.value(each, record));
            chart.series << series;
        }
        return chart;
    }

    Desk& m_desk;
    QComboBox* m_choice;
    QList<Subject> m_subjects;
    QAction* m_everyTurn;
    ChartView* m_chart;
    QTimer m_readMore;
};

} // namespace

PanelCard* newHistoryPanel(Desk& desk, const QString& title)
{
    return new HistoryPanel(desk, title);
}

} // namespace clockmaker::campaign
