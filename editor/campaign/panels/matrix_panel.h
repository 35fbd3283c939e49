#pragma once

#include "editor/campaign/hotspot_view.h"
#include "editor/campaign/panels/panel_card.h"

namespace clockmaker::campaign {

/// Every pair's level, with this turn's changes and those that are still pending.
class MatrixView : public HotspotView {
    Q_OBJECT

public:
    explicit MatrixView(CampaignController& controller, QWidget* parent = nullptr);

protected:
    void draw(QPainter& painter, const Theme& theme) override;

private:
    void drawCell(QPainter& painter, const Theme& theme, const QRect& cell, qsizetype first,
                  qsizetype second);
    void offerLevels(Value record, QPoint at);
};

class MatrixPanel : public PanelCard {
    Q_OBJECT

public:
    MatrixPanel(CampaignController& controller, const QString& title);
};

} // namespace clockmaker::campaign
