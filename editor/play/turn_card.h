#pragma once

#include "core/scene/progress.h"
#include "editor/kit/widgets/card.h"

namespace clockmaker {

class Button;
class Label;
class OpenGame;

/// The turn, with a button that advances the active clock and one for each other clock that can run.
class TurnCard : public Card {
    Q_OBJECT

public:
    explicit TurnCard(OpenGame& game, QWidget* parent = nullptr);

    void present(const scene::Turn& turn);

private:
    OpenGame& m_game;
    Label* m_word;
    Label* m_number;
    QAction* m_next;
    QList<Button*> m_otherClocks;
    scene::Turn m_turn;
};

} // namespace clockmaker
