#pragma once

#include "core/scene/progress.h"

#include <QWidget>

class QVBoxLayout;

namespace clockmaker {

class Button;
class InlineForm;
class OpenGame;

/// The first few of the actions that can be taken, and the command that lists them all by number. It is
/// hidden while there are none.
class ActionList : public QWidget {
    Q_OBJECT

public:
    ActionList(OpenGame& game, InlineForm& form, QWidget* parent = nullptr);

    void present(const scene::Progress& progress);
    /// The heading alone still reaches every action.
    int heightOfHeading() const;

private:
    void askWhich();

    OpenGame& m_game;
    InlineForm& m_form;
    QAction* m_choose;
    QVBoxLayout* m_column;
    QList<Button*> m_buttons;
    std::vector<scene::Offer> m_actions;
    engine::Value m_highestKey = 0;
};

} // namespace clockmaker
