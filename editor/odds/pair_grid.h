#pragma once

#include "editor/kit/charts/chart.h"

#include <QWidget>

namespace clockmaker {

struct SourceOdds;

/// A measure of a sheet of pairs as a square, with the figure in each cell and a shade to match.
class PairGrid : public QWidget {
    Q_OBJECT

public:
    explicit PairGrid(QWidget* parent = nullptr);

    /// False if the odds are not of pairs, or there are too many to show. `axis` words the figures.
    bool showOdds(const SourceOdds& source, const ChartAxis& axis);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Cell {
        QString text;
        double shade = 0;
    };

    int nameWidth() const;
    QSize cellSize() const;

    QStringList m_names;
    QHash<std::pair<qsizetype, qsizetype>, Cell> m_cells;
};

} // namespace clockmaker
