#pragma once

#include "core/game/dashboard/dispatches.h"
#include "editor/campaign/panels/panel_card.h"

namespace clockmaker {
class Button;
}

namespace clockmaker::campaign {

/// What is due, and then the news of the turn on show, each with its "why".
class DispatchPanel : public PanelCard {
    Q_OBJECT

public:
    DispatchPanel(Desk& desk, const QString& title);

private:
    void present();
    void fill();
    void addDue();
    void addDueLine(const QString& text, const QList<Value>& parties);
    void addLine(const QString& text, TextRole role, RoleBinding::Mark mark, Button* control,
                 QWidget* below = nullptr);
    void addDispatch(const Dispatch& dispatch);

    Desk& m_desk;
    Button* m_earlier;
    Button* m_later;
    QVBoxLayout* m_lines;
    game::Story m_story;
    QList<Dispatch> m_dispatches;
    bool m_showsAll = false;
};

} // namespace clockmaker::campaign
