#pragma once

#include "core/render/diagram/text_icon_painter.h"
#include "editor/play/overview_layout.h"

#include <QWidget>

namespace clockmaker {

/// A miniature of a whole flow: a title for each step, with one trail's path highlighted. A small flow
/// is enlarged, and a large one scrolls to keep the current step visible. It paints no background, heading or
/// legend.
class OverviewChart : public QWidget {
    Q_OBJECT

public:
    struct Progress {
        QList<StepId> path;    ///< The steps that the trail has passed, oldest first.
        StepId present;        ///< The trail's current step.
        QList<StepId> waiting; ///< Where other trails wait.

        bool operator==(const Progress&) const = default;
    };

    explicit OverviewChart(QWidget* parent = nullptr);

    /// Costs little when the flow has been shown before.
    void setFlow(const Design& design, const Flow& flow);
    /// What a step is called on the chart.
    QString captionOf(StepId step) const;
    /// Steps of other flows are ignored.
    void setProgress(const Progress& progress);

signals:
    void stepClicked(clockmaker::StepId step);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    const OverviewLayout& laidOut() const;
    QTransform toWidget() const;
    int stepAt(QPointF position) const;
    void paintPath(QPainter& painter, const QList<StepId>& path) const;
    void paintPill(QPainter& painter, int box);

    Design m_design;
    std::map<FlowId, FlowOverview> m_overviews; ///< Of the flows of that design that have been shown.
    FlowOverview* m_overview = nullptr;
    TextMeasurer m_type{TextRole::Small};
    TextIconPainter m_textPainter;
    Progress m_progress;
};

} // namespace clockmaker
