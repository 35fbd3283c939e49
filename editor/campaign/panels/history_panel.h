#pragma once

#include "editor/campaign/panels/panel_card.h"
#include "editor/kit/charts/chart.h"

#include <QTimer>

class QComboBox;

namespace clockmaker {
class ChartView;
}

namespace clockmaker::campaign {

/// Charts the levels of the chosen pairs, the page's trends, or its log.
class HistoryPanel : public PanelCard {
    Q_OBJECT

public:
    HistoryPanel(Desk& desk, const QString& title);

private:
    enum class Subject { Levels, Trends, Log };

    void present();
    Chart turnChart(Subject subject);
    void addLevels(Chart& chart, const QList<Timeline::Sample>& samples);
    Chart logChart() const;

    Desk& m_desk;
    QComboBox* m_choice;
    QList<Subject> m_subjects;
    QAction* m_everyTurn;
    ChartView* m_chart;
    QTimer m_readMore;
};

} // namespace clockmaker::campaign
