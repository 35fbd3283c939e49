#pragma once

#include <QObject>

class QMenu;

namespace clockmaker {

class Button;
class GameExports;
class InlineForm;
class OpenGame;

/// The game's name in the top bar, with the project's other games, the game's branches, and its commands.
class GameMenu : public QObject {
    Q_OBJECT

public:
    /// Its actions are added to `page`.
    GameMenu(OpenGame& game, InlineForm& form, QWidget* page);

    Button* button() const { return m_button; }
    void present();

signals:
    void newGameRequested();

private:
    void fill();
    void fillBranches(QMenu* menu);
    void askName();
    void askRemoval();

    OpenGame& m_game;
    InlineForm& m_form;
    Button* m_button;
    QMenu* m_menu;
    GameExports* m_exports;
    QAction* m_end;
    QList<QAction*> m_commands;
};

} // namespace clockmaker
