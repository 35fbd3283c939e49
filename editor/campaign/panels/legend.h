#pragma once

#include "core/render/theme/theme.h"

#include <QWidget>

namespace clockmaker::campaign {

/// One entry of a legend: a painted sample, and what it means.
class LegendKey : public QWidget {
    Q_OBJECT

public:
    using Sample = std::function<void(QPainter&, const Theme&, const QRectF&)>;

    /// `sampleWidth` is in unscaled pixels.
    LegendKey(QString meaning, int sampleWidth, Sample sample, QWidget* parent = nullptr);
    LegendKey(QString meaning, const QString& icon, Tone tone = Tone::Plain, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_meaning;
    int m_sampleWidth;
    Sample m_sample;
};

/// The foot of a panel: a hairline, and under it these in lines.
QWidget* legendOf(const QWidgetList& keys);

} // namespace clockmaker::campaign
