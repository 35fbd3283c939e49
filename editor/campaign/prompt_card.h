#pragma once

#include "editor/kit/widgets/card.h"

namespace clockmaker {
class AnswerBar;
class Label;
class OpenGame;
class RollRows;
struct PlayScene;
} // namespace clockmaker

namespace clockmaker::campaign {

/// The game's pending request, with the same answer controls as in Play.
class PromptCard : public Card {
    Q_OBJECT

public:
    explicit PromptCard(OpenGame& game, QWidget* parent = nullptr);

    void present(const PlayScene& scene);
    AnswerBar* answerBar() const { return m_answers; }

private:
    OpenGame& m_game;
    Label* m_whose;
    Label* m_result;
    Label* m_title;
    Label* m_instruction;
    RollRows* m_rows;
    AnswerBar* m_answers;
};

} // namespace clockmaker::campaign
