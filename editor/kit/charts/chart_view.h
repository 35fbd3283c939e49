#pragma once

#include "core/base/result.h"
#include "editor/kit/charts/chart.h"

#include <QWidget>

class QMenu;

namespace clockmaker {

class Plot;

/// Draws a chart in the current theme, on a card's background. The values under the pointer are shown beside
/// it, and the arrow keys step through them too.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    const Chart& chart() const { return m_chart; }
    void setChart(const Chart& chart);

    /// Offers PNG, PDF and CSV, and asks where. It is also the view's context menu.
    QMenu* exportMenu() const { return m_exportMenu; }
    /// The file's extension chooses the format. Pictures use the light theme, with the title and footnote.
    Failure exportTo(const QString& path) const;

    /// The displayed values for the pointer or the keys, or empty.
    QString reading() const;

    QSize sizeHint() const override;
    /// Rows need a height that grows with their number.
    QSize minimumSizeHint() const override;

signals:
    /// Emitted after an export from the menu, with a sentence that says where it went or why it failed.
    void told(const QString& message);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void askAndExport(const QString& ending, const QString& kind);
    void point(qsizetype index);

    Chart m_chart;
    QList<double> m_positions;
    qsizetype m_pointed = -1; ///< In m_positions.
    Plot* m_plot;
    QMenu* m_exportMenu;
};

} // namespace clockmaker
