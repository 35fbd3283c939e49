#pragma once

#include "core/game/dice_entry.h"
#include "core/game/offers.h"
#include "core/game/prompt.h"

#include <QWidget>

class QGridLayout;
class QLineEdit;

namespace clockmaker {

class Button;
class DiceBox;
class InlineMessage;
class Label;
class OpenGame;
struct PlayScene;

/// The available responses, as large buttons with their keys: a roll, an answer, a remedy, the next turn.
class AnswerBar : public QWidget {
    Q_OBJECT

public:
    explicit AnswerBar(OpenGame& game, QWidget* parent = nullptr);

    void present(const PlayScene& scene);
    /// The numbered options. They can be many, so the card scrolls them with its text.
    QWidget* options() const { return m_options; }
    /// The field that an answer has to be typed in, or null.
    QWidget* field() const;
    /// Returns whether the key was handled.
    bool press(const QKeyEvent& key);
    /// The button that the letter for yes or for no would press now, or null.
    Button* buttonForLetter(const QKeyEvent& key) const;

signals:
    void newGameRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitMainButton();
    void layOutOptions();
    void presentRequest(const PlayScene& scene);
    void presentIdle(const PlayScene& scene);
    void setMain(const QString& text, const QString& icon, Qt::Key key, std::function<void()> onPress);
    void setMain(const game::OfferedMove& move, const QString& icon, Qt::Key key);
    void setOffers(const QList<game::OfferedMove>& offers);
    void setOwn(const QString& title, const QString& hint);
    /// The Yes or the No button, shown or not, if the key is its letter.
    Button* yesOrNoOf(const QKeyEvent& key) const;
    bool typeDie(const QKeyEvent& key);
    void answerAsTyped();
    void act(const game::GameOperation& operation);

    OpenGame& m_game;
    game::Prompt m_prompt;
    game::DiceEntry m_entry; ///< The dice, or the option number, being typed.
    QList<game::OfferedMove> m_offers;
    std::function<void()> m_act; ///< What the main button does, if it is shown.
    Qt::Key m_mainKey = Qt::Key_Space;

    QWidget* m_options;
    QGridLayout* m_grid;
    QList<Button*> m_optionButtons;
    Button* m_main;
    Button* m_yes;
    Button* m_no;
    QLineEdit* m_line;
    QWidget* m_own;
    Label* m_ownTitle;
    Label* m_ownHint;
    DiceBox* m_box;
    QWidget* m_row;
    InlineMessage* m_refusal;
};

} // namespace clockmaker
