#pragma once

#include "core/model/ids.h"

#include <QWidget>

#include <memory>

namespace clockmaker {

struct Design;
struct Flow;

/// A whole flow in small: a title for each step, with the path of one trail lit. A flow too large to read
/// scrolls to keep the present step in sight. It paints no background, heading or legend.
class OverviewChart : public QWidget {
    Q_OBJECT

public:
    struct Progress {
        QList<StepId> path;    ///< The steps that the trail has passed, oldest first.
        StepId present;        ///< Where it stands.
        QList<StepId> waiting; ///< Where other trails wait.

        bool operator==(const Progress&) const = default;
    };

    explicit OverviewChart(QWidget* parent = nullptr);
    ~OverviewChart() override;

    /// Costs little when the flow is the one already on show.
    void setFlow(const Design& design, const Flow& flow);
    /// What a step is called on the chart.
    QString captionOf(StepId step) const;
    /// Steps of other flows are passed over.
    void setProgress(const Progress& progress);
    const Progress& progress() const { return m_progress; }

    QSize sizeHint() const override;

signals:
    void stepClicked(clockmaker::StepId step);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Picture;

    void arrange();
    QTransform toWidget() const;
    int stepAt(QPointF position) const;

    std::unique_ptr<Picture> m_picture;
    Progress m_progress;
};

} // namespace clockmaker
