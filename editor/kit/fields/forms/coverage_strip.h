#pragma once

#include "core/analysis/row_chances.h"
#include "editor/kit/fields/binding.h"

#include <QWidget>

namespace clockmaker {

/// The totals of a Roll step in a line, grouped by the row that each leads to, with gaps and overlaps marked.
/// A click on a total gives it to the selected row if it is a gap or an overlap, and otherwise selects its
/// row.
class CoverageStrip : public QWidget {
    Q_OBJECT

public:
    CoverageStrip(Binding<Step> step, qsizetype column, QWidget* parent = nullptr);

    /// Where a total is shown. Returns null if it cannot come up.
    QRect areaOf(std::int64_t total) const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();
    /// The area of the rolls at these indices of the coverage, inclusive.
    QRectF areaOfRun(qsizetype first, qsizetype last) const;
    QString verdict() const;
    void paintRun(QPainter& painter, qsizetype first, qsizetype last) const;

    Binding<Step> m_binding;
    qsizetype m_column;
    Step m_step;
    RollCoverage m_coverage;
};

} // namespace clockmaker
