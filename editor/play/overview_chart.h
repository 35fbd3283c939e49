#pragma once

#include "core/model/design.h"
#include "core/render/diagram/layout/nesting.h"
#include "core/render/diagram/text_icon_painter.h"
#include "core/render/diagram/text_measurer.h"

#include <QWidget>

namespace clockmaker {

/// A miniature of a whole flow: a title for each step, with one trail's path highlighted. A large flow
/// scrolls to keep the current step visible. It paints no background, heading or legend.
class OverviewChart : public QWidget {
    Q_OBJECT

public:
    struct Progress {
        QList<StepId> path;    ///< The steps that the trail has passed, oldest first.
        StepId present;        ///< The trail's current step.
        QList<StepId> waiting; ///< Where other trails wait.
    };

    explicit OverviewChart(QWidget* parent = nullptr);

    /// Costs little when the flow is the one already shown.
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
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void arrange();
    QTransform toWidget() const;
    int stepAt(QPointF position) const;
    void paintPath(QPainter& painter, const QList<StepId>& path) const;
    void paintPill(QPainter& painter, int box);

    Design m_design;
    Flow m_flow;
    QStringList m_captions;
    QHash<StepId, int> m_indexOf;
    DiagramSpacing m_spacing{.grid = 1,
                             .margin = 6,
                             .lane = 2,
                             .channel = 14,
                             .track = 3,
                             .startMark = 0,
                             .bandInset = 10,
                             .busPerSource = true};
    BoxIndex m_boxes;
    std::vector<LoopBand> m_bands;
    std::vector<Connection> m_connections;
    std::vector<QPolygonF> m_arrows;
    TextMeasurer m_type{TextRole::Small};
    TextIconPainter m_textPainter;
    Progress m_progress;
};

} // namespace clockmaker
