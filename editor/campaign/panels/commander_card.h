#pragma once

#include "core/game/dashboard/armies.h"
#include "editor/campaign/hotspot_view.h"

namespace clockmaker {
class Button;
}

namespace clockmaker::campaign {

/// One commander's hit sheet: hit boxes, a button for each kind of hit, and the stands.
class CommanderCard : public HotspotView {
    Q_OBJECT

public:
    explicit CommanderCard(CampaignController& controller, QWidget* parent = nullptr);

    void present(const Division& division);

protected:
    void draw(QPainter& painter, const Theme& theme) override;

private:
    /// A strip across the card, in unscaled pixels from its top.
    QRect band(int top, int depth) const;
    void drawHeading(QPainter& painter, const Theme& theme);
    void drawCounts(QPainter& painter, const Theme& theme);
    void drawBoxes(QPainter& painter, const Theme& theme);
    void drawStands(QPainter& painter, const Theme& theme);
    void drawLine(QPainter& painter, const Theme& theme, const QRect& area, int nameWidth,
                  const Division::Line& line);
    void offerForCommander(QPoint at);
    void offerForUnit(Value unit, QPoint at);

    Division m_division;
    QList<Button*> m_buttons;
};

} // namespace clockmaker::campaign
