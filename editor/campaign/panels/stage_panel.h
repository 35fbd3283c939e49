#pragma once

#include "editor/campaign/desk.h"
#include "editor/campaign/spot_view.h"
#include "editor/kit/widgets/card.h"

namespace clockmaker {
class Button;
}

namespace clockmaker::campaign {

/// The number of the page's turn, and its stages as a row of arrows. The next one can be pressed.
class StageStrip : public SpotView {
    Q_OBJECT

public:
    explicit StageStrip(Desk& desk, QWidget* parent = nullptr);

protected:
    void draw(QPainter& painter, const Theme& theme) override;

private:
    void drawStage(QPainter& painter, const Theme& theme, const QRect& area, const QString& name, Value ahead,
                   bool opensGroup);

    Desk& m_desk;
};

/// The strip, with the buttons for the next stage and the next turn.
class StagePanel : public Card {
    Q_OBJECT

public:
    explicit StagePanel(Desk& desk);

private:
    void present();

    Desk& m_desk;
    Button* m_next;
    Button* m_run;
};

} // namespace clockmaker::campaign
