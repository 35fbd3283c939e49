#pragma once

#include "core/render/theme/theme.h"
#include "core/scene/scene.h"

#include <QWidget>

class QScrollArea;

namespace clockmaker {

class AnswerBar;
class Glyph;
class Label;
class OpenGame;
class PathStrip;
class RequestView;
class CardResults;

/// The card in the middle of Play: the results of the last move, the pending request, and the path so far.
class StepCard : public QWidget {
    Q_OBJECT

public:
    /// The heights that the card may take.
    struct Room {
        int usual = 0; ///< This leaves the chart enough.
        int most = 0;  ///< For when its orders and its request would not be in view otherwise.

        bool operator==(const Room&) const = default;
    };

    /// `why` shows the full reasons.
    StepCard(OpenGame& game, QAction* why, QWidget* parent = nullptr);

    void present(const scene::Scene& scene);
    void setRoom(Room room);
    AnswerBar* answerBar() const { return m_answers; }
    /// Takes the focus, or gives it to the field that an answer is typed in.
    void takeKeys();
    void scrollByPage(int direction);

    bool hasHeightForWidth() const override { return false; }
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeFooter(QAction* why);
    void fit();
    int fitRequest(int room);
    bool fitResults(int taken);

    Room m_room;
    int m_answersHeight = 0; ///< When the card was last fitted.
    Tone m_tone = Tone::Prose;
    Label* m_label;
    Label* m_stepTitle;
    Label* m_whose;
    Glyph* m_badgeIcon;
    Label* m_badge;
    CardResults* m_results;
    QWidget* m_divider;
    AnswerBar* m_answers;
    RequestView* m_request;
    PathStrip* m_path;
    QWidget* m_header;
    QScrollArea* m_resultArea;
    QScrollArea* m_requestArea;
    QWidget* m_footer;
};

} // namespace clockmaker
