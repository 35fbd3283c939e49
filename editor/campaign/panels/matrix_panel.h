#pragma once

#include "editor/campaign/panels/panel_card.h"
#include "editor/campaign/spot_view.h"

namespace clockmaker::campaign {

/// Every pair's level, with this turn's changes and those that are still pending.
class MatrixView : public SpotView {
    Q_OBJECT

public:
    explicit MatrixView(Desk& desk, QWidget* parent = nullptr);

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
    MatrixPanel(Desk& desk, const QString& title);
};

} // namespace clockmaker::campaign
