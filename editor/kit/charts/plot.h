#pragma once

#include "core/render/theme/theme.h"
#include "editor/kit/charts/chart.h"

#include <QWidget>

class QCustomPlot;

namespace clockmaker {

/// The only user of QCustomPlot, whose header is slow to compile. It draws, and takes no input.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(QWidget* parent = nullptr);

    void draw(const Chart& chart, const Theme& theme);
    /// The chart's x at a point of the widget.
    double positionAt(QPoint point) const;
    /// Marks an x, and shows the text beside it. An empty text removes both.
    void showReading(double position, const QString& text);

    /// For paper: with the chart's title and footnote, whatever the size of the widget.
    static QByteArray pngOf(const Chart& chart);
    static QByteArray pdfOf(const Chart& chart);

private:
    QCustomPlot* m_plot;
    Theme m_theme;
    QSize m_room; ///< The size of the axes at the last layout, which decides their ticks.
    bool m_sideways = false;
};

} // namespace clockmaker
