#pragma once

#include <QWidget>

namespace clockmaker {
class Button;
class Label;
} // namespace clockmaker

namespace clockmaker::campaign {

class CampaignController;
class PageView;

/// The right end of the top bar: the displayed turn, and the main button or the buttons to leave a past turn.
class CampaignBar : public QWidget {
    Q_OBJECT

public:
    explicit CampaignBar(QWidget* parent = nullptr);

    /// Shows nothing if the view is null.
    void present(PageView* view, bool isStepwise);

private:
    CampaignController* m_controller = nullptr;
    Label* m_turn;
    Label* m_number;
    Button* m_run;
    Button* m_rewind;
    Button* m_return;
};

} // namespace clockmaker::campaign
