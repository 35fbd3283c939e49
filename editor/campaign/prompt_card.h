#pragma once

#include "core/scene/scene.h"
#include "editor/kit/widgets/card.h"

class QScrollArea;

namespace clockmaker {
class AnswerBar;
class Label;
class OpenGame;
class RequestView;
class CardResults;
} // namespace clockmaker

namespace clockmaker::campaign {

/// The last move's results and the pending request, with the same answer controls as in Play.
class PromptCard : public Card {
    Q_OBJECT

public:
    explicit PromptCard(OpenGame& game, QWidget* parent = nullptr);

    void present(const scene::Scene& scene);
    /// Sets its parts for a card that is as wide as `room`, and no taller.
    void fit(QSize room);
    /// Scrolls the request if that is too long, and otherwise the results. `direction` is 1 or -1.
    void scrollByPage(int direction);
    AnswerBar* answerBar() const { return m_answers; }

private:
    CardResults* m_results;
    QScrollArea* m_resultArea;
    Label* m_whose;
    AnswerBar* m_answers;
    RequestView* m_request;
    QScrollArea* m_requestArea;
};

} // namespace clockmaker::campaign
