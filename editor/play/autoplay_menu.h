#pragma once

#include "editor/kit/widgets/button.h"

namespace clockmaker {

class OpenGame;

/// The Clockmaker mode menu: lets the program play a step, a turn or a game, or always play some sides.
class AutoplayMenu : public Button {
    Q_OBJECT

public:
    /// Its actions are added to `page`.
    AutoplayMenu(OpenGame& game, QWidget* page);

    void present();

private:
    void fill();

    OpenGame& m_game;
    QList<QAction*> m_stretches;
};

} // namespace clockmaker
