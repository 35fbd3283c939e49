#pragma once

#include "core/render/theme/theme.h"
#include "editor/campaign/campaign_controller.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/section_heading.h"

namespace clockmaker::campaign {

/// A card with a heading, whose contents reach its edges.
class PanelCard : public Card {
    Q_OBJECT

public:
    /// `leastHeight` is in unscaled pixels, and is also its row's share of the page.
    PanelCard(const QString& title, int leastHeight, QWidget* parent = nullptr);

    SectionHeading& heading() const { return *m_heading; }

    /// The page divides its height by the minimum heights, ignoring the contents' preferred sizes.
    QSize sizeHint() const override { return minimumSize(); }
    bool hasHeightForWidth() const override { return false; }

private:
    SectionHeading* m_heading;
};

/// A slider that chooses which turn the page's panels show.
QWidget* turnSlider(CampaignController& controller);

/// One entry of a legend: a painted sample, and what it means.
class LegendKey : public QWidget {
    Q_OBJECT

public:
    using Sample = std::function<void(QPainter&, const Theme&, const QRectF&)>;

    /// `sampleWidth` is in unscaled pixels.
    LegendKey(QString meaning, int sampleWidth, Sample sample);
    LegendKey(QString meaning, const QString& icon, Tone tone = Tone::Plain);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_meaning;
    int m_sampleWidth;
    Sample m_sample;
};

/// A panel's footer: a hairline above the keys, which wrap.
QWidget* legendOf(const QWidgetList& keys);

} // namespace clockmaker::campaign
