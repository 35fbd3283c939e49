#pragma once

#include "core/scene/keypad.h"
#include "editor/document/open_game.h"

#include <QWidget>

class QLineEdit;

namespace clockmaker {

class Button;
class DiceBox;
class InlineMessage;
class Label;
class OfferList;

/// Draws a scene's prompt as large buttons with their keys, and makes the move that the player gives.
class AnswerBar : public QWidget {
    Q_OBJECT

public:
    explicit AnswerBar(OpenGame& game, QWidget* parent = nullptr);

    void present(const scene::Prompt& prompt);
    /// The numbered offers. They can be many, so the card places them with its text.
    QWidget* options() const;
    /// The field that an answer has to be typed in, or null.
    QWidget* field() const;
    /// Returns whether the key was handled.
    bool press(const QKeyEvent& key);
    /// Whether the key is the letter for a yes or a no that can be given now.
    bool answersTo(const QKeyEvent& key) const;
    /// For a key that nothing has handled, after any reason why not.
    void sayWhatIsWanted(const QString& reason = {});
    /// The same for a character. Returns false for any other key.
    bool refuse(const QKeyEvent& key);

signals:
    void newGameRequested();
    /// The move cannot be made until its form has been filled in.
    void formNeeded(const clockmaker::scene::Move& move);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitMainButton();
    void presentField();
    void showTyped();
    void follow(const scene::Keypad::Reply& reply);
    void make(scene::Move move);

    OpenGame& m_game;
    scene::Keypad m_keypad;
    std::pair<GameId, game::EntryId> m_lastMove; ///< When the prompt was set.

    OfferList* m_offers;
    Button* m_main;
    Button* m_yes;
    Button* m_no;
    QLineEdit* m_line;
    QWidget* m_own;
    Label* m_ownTitle;
    Label* m_ownHint;
    DiceBox* m_box;
    QWidget* m_row;
    InlineMessage* m_reply;
};

} // namespace clockmaker
