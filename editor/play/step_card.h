#pragma once

#include "core/render/theme/theme.h"

#include <QWidget>

class QScrollArea;
class QVBoxLayout;

namespace clockmaker {

class AnswerBar;
class Glyph;
class Label;
class OpenGame;
class PathStrip;
class PictureView;
class RollRows;
struct PlayScene;

/// The card in the middle of Play: the instruction in large type, the pending request, and the path so far.
class StepCard : public QWidget {
    Q_OBJECT

public:
    /// `why` shows the full reasons.
    StepCard(OpenGame& game, QAction* why, QWidget* parent = nullptr);

    void present(const PlayScene& scene);
    AnswerBar* answerBar() const { return m_answers; }
    /// Takes the focus, or gives it to the field that an answer is typed in.
    void takeKeys();
    void scrollByPage(int direction);

    bool hasHeightForWidth() const override { return false; }
    /// Tall enough for all its text. With less room the results scroll, and the request stays in view.
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class ResultView;

    QWidget* makeFooter(QAction* why);
    void fitAreas();

    OpenGame& m_game;
    Tone m_tone = Tone::Prose;
    Label* m_label;
    Label* m_whose;
    Glyph* m_badgeIcon;
    Label* m_badge;
    Label* m_omitted;
    QVBoxLayout* m_results;
    QList<ResultView*> m_resultViews;
    QWidget* m_divider;
    Label* m_title;
    Label* m_instruction;
    Label* m_question;
    PictureView* m_picture;
    RollRows* m_rows;
    AnswerBar* m_answers;
    PathStrip* m_path;
    QWidget* m_header;
    QScrollArea* m_resultArea;
    QScrollArea* m_requestArea;
    QWidget* m_footer;
};

} // namespace clockmaker
